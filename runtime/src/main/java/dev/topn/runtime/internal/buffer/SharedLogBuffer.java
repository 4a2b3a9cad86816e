package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.ChunkedArrayBuilder;
import dev.topn.runtime.internal.support.InsertionSort;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes each group's first rows to one log, and gives a group a buffer only if it outgrows that.
 * At the end the log is sorted by group in one pass. Chosen instead of {@link QuickselectBuffer}
 * for a single call, where it saves many small groups their objects and resizing.
 */
final class SharedLogBuffer<T> extends QuickselectBuffer<T> {
  /** At most twice any n that comes here, and few enough to sort by insertion. */
  private static final int MAX_LOGGED = 2 * PackedSlots.MAX_ROWS;

  private static final int HAS_BUFFER = -1;

  /** Two numbers for each group: how many rows it has in the log, and the last of them. */
  private int[] states;

  private final RowPages rows = new RowPages(1, MAX_LOGGED);
  private long[] scores = new long[MAX_LOGGED];

  /** Two numbers for each entry: its group, and that group's entry before it. */
  private int[] links = new int[2 * MAX_LOGGED];

  private int entries;
  private @Nullable Layout layout;

  /** The log's rows and their scores, group after group, each from its best row down. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Layout(int[] starts, @Nullable Object[] rows, long[] scores) {}

  SharedLogBuffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
    this.states = new int[2 * capacity];
  }

  @Override
  void grow(int capacity) {
    super.grow(capacity);
    states = Arrays.copyOf(states, 2 * capacity);
  }

  @Override
  void initializeGroup(int group, long score, T row) {
    thresholds[group] = NO_THRESHOLD;
    offer(group, score, row);
  }

  @Override
  public void offer(int group, long score, T row) {
    int logged = states[2 * group];
    if (logged == MAX_LOGGED || (logged != HAS_BUFFER && entries == Capacity.MAX_GROUPS)) {
      moveToArray(group);
    }
    if (hasArray(group)) {
      super.offer(group, score, row);
      return;
    }
    if (entries == scores.length) {
      int capacity = Capacity.growGroupCapacity(entries);
      rows.grow(capacity);
      scores = Arrays.copyOf(scores, capacity);
      links = Arrays.copyOf(links, 2 * capacity);
    }
    rows.getPage(entries)[rows.getOffset(entries)] = row;
    scores[entries] = score;
    links[2 * entries] = group;
    links[2 * entries + 1] = states[2 * group + 1];
    states[2 * group] = logged + 1;
    states[2 * group + 1] = entries++;
    layout = null;
  }

  private void moveToArray(int group) {
    CandidateArray candidates = allocateCandidates(group, (int) Math.min(2L * n, 4 * MAX_LOGGED));
    candidates.size = states[2 * group];
    for (int index = candidates.size - 1, entry = states[2 * group + 1];
        index >= 0;
        index--, entry = links[2 * entry + 1]) {
      candidates.scores[index] = scores[entry];
      candidates.rows[index] = getRow(entry);
      rows.getPage(entry)[rows.getOffset(entry)] = null;
    }
    states[2 * group] = HAS_BUFFER;
  }

  private boolean hasArray(int group) {
    return states[2 * group] == HAS_BUFFER;
  }

  private T getRow(int entry) {
    return RowArrays.get(rows.getPage(entry), rows.getOffset(entry));
  }

  private Layout getLayout() {
    if (layout == null) {
      layout = computeLayout();
    }
    return layout;
  }

  private Layout computeLayout() {
    // Each start begins at its group's end. Groups with a buffer are given a range too, which
    // saves a test.
    int[] starts = new int[groupCount + 1];
    for (int group = 0, end = 0; group <= groupCount; group++) {
      end += group == groupCount ? 0 : hasArray(group) ? MAX_LOGGED : states[2 * group];
      starts[group] = end;
    }
    int[] sorted = new int[starts[groupCount]];
    long[] sortedScores = new long[sorted.length];
    for (int entry = entries - 1; entry >= 0; entry--) {
      int index = --starts[links[2 * entry]];
      sorted[index] = entry;
      sortedScores[index] = scores[entry];
    }
    InsertionSort.TieBreaker tieBreaker =
        (entry, earlier) -> winsTie(getRow(entry), getRow(earlier));
    for (int group = 0; group < groupCount; group++) {
      InsertionSort.sort(
          sortedScores, sorted, starts[group], starts[group] + states[2 * group], tieBreaker);
    }
    // Each row is a cache miss, and only a loop this short has many under way at once.
    ChunkedArrayBuilder sortedRows = new ChunkedArrayBuilder(sorted.length);
    for (int entry : sorted) {
      sortedRows.add(rows.getPage(entry)[rows.getOffset(entry)]);
    }
    return new Layout(starts, sortedRows.toArray(), sortedScores);
  }

  @Override
  public int sortAndTrim(int group) {
    return hasArray(group) ? super.sortAndTrim(group) : size(group);
  }

  @Override
  public int size(int group) {
    return hasArray(group) ? super.size(group) : Math.min(n, states[2 * group]);
  }

  @Override
  public int getReplayIndex(int group, int step) {
    if (hasArray(group)) {
      return super.getReplayIndex(group, step);
    }
    return TieRules.getReplayIndex(ties, size(group), step);
  }

  @Override
  public long prefetch(int group) {
    return hasArray(group) ? super.prefetch(group) : 0;
  }

  @Override
  @Nullable T getBoundaryRow(int group) {
    return hasArray(group) ? super.getBoundaryRow(group) : null;
  }

  @Override
  public T getRow(int group, int index) {
    return hasArray(group)
        ? super.getRow(group, index)
        : RowArrays.get(getLayout().rows, getLayout().starts[group] + index);
  }

  @Override
  public long getScore(int group, int index) {
    return hasArray(group)
        ? super.getScore(group, index)
        : getLayout().scores[getLayout().starts[group] + index];
  }
}
