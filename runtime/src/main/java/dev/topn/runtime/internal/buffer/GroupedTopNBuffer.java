package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows that each group keeps, with their scores.
 *
 * <p>Each group has a <em>threshold</em>: a row that scores below it is uncompetitive, and is never
 * offered. Every method compares before it writes, so a comparator that throws changes nothing.
 */
public abstract class GroupedTopNBuffer<T> {
  /** The threshold of a group that has fewer than n rows. */
  public static final long NO_THRESHOLD = Long.MIN_VALUE;

  private static final @Nullable Object[] NO_ROWS = {};

  final RowOrder<T> order;
  final int n;
  final Ties ties;
  final boolean exact;

  /**
   * 1 if a row with the same score as the boundary row is uncompetitive, else 0. A threshold is
   * that row's score plus this. If the sum wraps around, rows are offered needlessly and then
   * rejected.
   */
  final int margin;

  long[] thresholds;
  int groupCount;

  /**
   * Caches each group's boundary row, for rankings whose equal scores need the comparator. It may
   * be stale, since the boundary only rises.
   */
  private @Nullable Object[] cachedBoundaryRows = NO_ROWS;

  GroupedTopNBuffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    this.order = order;
    this.n = n;
    this.ties = ties;
    this.exact = order.isScoreExact();
    this.margin = computeMargin(order, ties);
    this.thresholds = new long[capacity];
  }

  public static int computeMargin(RowOrder<?> order, Ties ties) {
    return order.isScoreExact() && ties == Ties.FIRST ? 1 : 0;
  }

  public final int getLimit() {
    return n;
  }

  public final int getGroupCount() {
    return groupCount;
  }

  /** Returns each group's threshold, for reading. The array is replaced as groups are added. */
  public final long[] getThresholds() {
    return thresholds;
  }

  /** Whether a row may be among its group's top n, by its score alone. */
  public final boolean isCompetitive(int group, long score) {
    return score >= thresholds[group];
  }

  /**
   * Whether a row may be among its group's top n. Calls the comparator if its score equals the
   * threshold.
   */
  public final boolean isCompetitive(int group, long score, T row) {
    long threshold = thresholds[group];
    if (score != threshold) {
      return score > threshold;
    }
    if (exact) {
      return true;
    }
    return hasCachedBoundaryRow(group)
        ? !losesToBoundaryRow(group, row)
        : compareWithBoundaryRow(group, row);
  }

  /**
   * Like {@link #isCompetitive(int, long, Object)}, and writes nothing, so threads may share it.
   */
  public final boolean isCompetitiveReadOnly(int group, long score, T row) {
    if (score != thresholds[group] || exact) {
      return score >= thresholds[group];
    }
    T boundaryRow = getBoundaryRow(group);
    return boundaryRow == null || !losesTo(row, boundaryRow);
  }

  private boolean hasCachedBoundaryRow(int group) {
    return group < cachedBoundaryRows.length && cachedBoundaryRows[group] != null;
  }

  /** Whether a row ranks below the cached boundary row, which needs no score. */
  public final boolean losesToBoundaryRow(int group, T row) {
    if (!hasCachedBoundaryRow(group)) {
      return false;
    }
    if (losesTo(row, RowArrays.get(cachedBoundaryRows, group))) {
      return true;
    }
    cachedBoundaryRows[group] = null;
    return false;
  }

  private boolean compareWithBoundaryRow(int group, T row) {
    T boundaryRow = getBoundaryRow(group);
    if (boundaryRow == null || !losesTo(row, boundaryRow)) {
      return true;
    }
    if (group >= cachedBoundaryRows.length) {
      cachedBoundaryRows = Arrays.copyOf(cachedBoundaryRows, thresholds.length);
    }
    cachedBoundaryRows[group] = order.getComparand(boundaryRow);
    return false;
  }

  private boolean losesTo(T row, T boundaryRow) {
    return order.compare(row, boundaryRow) >= (ties == Ties.FIRST ? 0 : 1);
  }

  /** Whether a row would be kept if it were offered now. Only an eager buffer supports this. */
  public boolean wouldRetain(int group, long score, T row) {
    T boundaryRow = getBoundaryRow(group);
    if (boundaryRow == null) {
      return true;
    }
    long boundary = getScore(group, size(group) - 1);
    return score > boundary || (score == boundary && !losesTo(row, boundaryRow));
  }

  /** Whether a row of a sorted group ties with the one before it. */
  public final boolean tiesWithPrevious(int group, int index) {
    return getScore(group, index) == getScore(group, index - 1)
        && compareEqualScores(getRow(group, index), getRow(group, index - 1)) == 0;
  }

  /** Starts the next group with its first row. Calls no user code but a distinct id. */
  public final void addGroup(long score, T row) {
    if (groupCount == thresholds.length) {
      int capacity = Capacity.growGroupCapacity(groupCount);
      grow(capacity);
      thresholds = Arrays.copyOf(thresholds, capacity);
    }
    initializeGroup(groupCount++, score, row);
  }

  /** Forgets all but the first {@code count} groups. */
  public final void truncate(int count) {
    cachedBoundaryRows = NO_ROWS;
    while (groupCount > count) {
      clear(--groupCount);
    }
  }

  /** Compares two rows that have the same score. */
  final int compareEqualScores(T a, T b) {
    return exact ? 0 : order.compare(a, b);
  }

  /** Whether a row displaces an earlier one with the same score. */
  final boolean winsTie(T row, T earlier) {
    return exact ? ties == Ties.LAST : TieRules.winsTie(order, ties, row, earlier);
  }

  abstract void grow(int capacity);

  abstract void initializeGroup(int group, long score, T row);

  abstract void clear(int group);

  /** Offers a row that has cleared the group's threshold. */
  public abstract void offer(int group, long score, T row);

  /**
   * Returns the row that set the group's threshold, or null if it has no threshold or that row is
   * unknown.
   */
  abstract @Nullable T getBoundaryRow(int group);

  /** Sorts the group best first, trims it to its top n, and returns its row count. */
  public int sortAndTrim(int group) {
    return size(group);
  }

  /** Returns how many rows the group holds. Unless it is sorted, some may be outside its top n. */
  public abstract int size(int group);

  /**
   * Returns which of the group's rows to offer elsewhere at a step, for ties to go the same way.
   */
  public int getReplayIndex(int group, int step) {
    return TieRules.getReplayIndex(ties, size(group), step);
  }

  /** Loads what an offer to the group will need, and returns a sum of it. */
  public abstract long prefetch(int group);

  public abstract T getRow(int group, int index);

  public abstract long getScore(int group, int index);

  /** Like {@link #offer}, and appends the steps that undo it when run last to first. */
  public abstract void offerUndoably(int group, long score, T row, UndoLog undo);
}
