package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.buffer.TieRules;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.SmallKeys;
import dev.topn.runtime.internal.support.InsertionSort;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import org.jspecify.annotations.Nullable;

/**
 * A whole call on a few rows that keeps too many for a {@link SmallInputTopN}, or counts them. It
 * counts each group's rows, and then sorts by insertion into a range of that size, which saves
 * building tables.
 */
final class SmallInputSort<T, K extends @Nullable Object> implements ResultView<T, K> {
  /** Insertion is quadratic. */
  static final int MAX_ROWS = 128;

  private final RankingDefinition<T, K> ranking;
  private final @Nullable Object[] rows;
  private final SmallKeys<K> keys;

  /** The start offset of each group, followed by the end offset of the last. */
  private final int[] starts;

  private final byte[] sizes;
  private final long[] scores;
  private final int[] positions;

  SmallInputSort(
      RankingDefinition<T, K> ranking, TopNSpec spec, @Nullable Object[] rows, int count) {
    this.ranking = ranking;
    this.rows = rows;
    this.keys = new SmallKeys<>(count, 16);
    byte[] groups = new byte[count];
    for (int position = 0; position < count; position++) {
      groups[position] =
          (byte) keys.intern(ranking.key(ranking.checkRow(RowArrays.<T>get(rows, position))));
    }
    this.starts = new int[keys.size() + 1];
    for (byte group : groups) {
      starts[group + 1]++;
    }
    for (int group = 1; group < starts.length; group++) {
      starts[group] += starts[group - 1];
    }
    this.sizes = new byte[keys.size()];
    this.scores = new long[count];
    this.positions = new int[count];
    InsertionSort.TieBreaker tieBreaker =
        (position, earlier) ->
            TieRules.winsTie(
                ranking,
                spec.ties(),
                RowArrays.<T>get(rows, position),
                RowArrays.<T>get(rows, earlier));
    for (int position = 0; position < count; position++) {
      insert(groups[position], position, spec, tieBreaker);
    }
  }

  private void insert(int group, int position, TopNSpec spec, InsertionSort.TieBreaker tieBreaker) {
    long score = ranking.computeScore(RowArrays.get(rows, position));
    int size = sortAndTrim(group);
    InsertionSort.insert(
        scores, positions, starts[group], starts[group] + size, score, position, tieBreaker);
    sizes[group] = (byte) Math.min(size + 1, spec.n());
  }

  @Override
  public long getInputRowCount(int group) {
    return (long) starts[group + 1] - starts[group];
  }

  @Override
  public int getGroupCount() {
    return keys.size();
  }

  @Override
  public KeyIndex<K> getKeys() {
    return keys;
  }

  @Override
  public int sortAndTrim(int group) {
    return Byte.toUnsignedInt(sizes[group]);
  }

  @Override
  public T getRow(int group, int index) {
    return RowArrays.get(rows, positions[starts[group] + index]);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return ranking.compare(getRow(group, index), getRow(group, index - 1)) == 0;
  }
}
