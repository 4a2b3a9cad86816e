package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.buffer.TieRules;
import dev.topn.runtime.internal.keys.SmallKeys;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The best row of each group of a short stream, chosen for n = 1. It ranks each row as it comes,
 * where {@link BufferedStreamPrefix} would store each and read it again.
 */
final class SmallStreamTop1<T, K extends @Nullable Object> extends SmallStream<T, K>
    implements ResultView<T, K> {
  private static final int INITIAL_CAPACITY = 8;

  private final SmallKeys<K> keys = new SmallKeys<>(/* rows= */ 0, INITIAL_CAPACITY);
  private long[] scores = new long[INITIAL_CAPACITY];
  private @Nullable Object[] rows = new Object[INITIAL_CAPACITY];
  private int rowsLeft = MAX_ROWS;

  SmallStreamTop1(RankingDefinition<T, K> ranking, TopNSpec spec) {
    super(ranking, spec);
  }

  void add(T row) {
    if (rowsLeft == 0) {
      moveToSelector().add(row);
      return;
    }
    rowsLeft--;
    long score = ranking.computeScore(ranking.checkRow(row));
    K key = ranking.key(row);
    int group = keys.find(key);
    if (group < 0) {
      addGroup(keys.add(key, group), score, row);
      return;
    }
    if (TieRules.beats(ranking, spec.ties(), score, row, scores[group], getRow(group, 0))) {
      scores[group] = score;
      rows[group] = row;
    }
  }

  private void addGroup(int group, long score, T row) {
    if (group == scores.length) {
      scores = Arrays.copyOf(scores, group * 2);
      rows = Arrays.copyOf(rows, group * 2);
    }
    scores[group] = score;
    rows[group] = row;
  }

  @Override
  ResultView<T, K> getSmallResult() {
    return this;
  }

  /** A group keeps the key object of its first row, which may not be its best row's. */
  @Override
  void moveTo(TopNSelector<T, K> empty) {
    for (int group = 0; group < getGroupCount(); group++) {
      empty.addByKey(keys.getKey(group), scores[group], getRow(group, 0));
    }
    rows = new Object[0];
    rowsLeft = 0;
  }

  @Override
  public int getGroupCount() {
    return keys.size();
  }

  @Override
  public SmallKeys<K> getKeys() {
    return keys;
  }

  @Override
  public int sortAndTrim(int group) {
    return 1;
  }

  @Override
  public T getRow(int group, int index) {
    return RowArrays.get(rows, group);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return false;
  }
}
