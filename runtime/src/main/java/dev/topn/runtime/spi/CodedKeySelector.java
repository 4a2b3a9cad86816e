package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.table.CodedTable;
import dev.topn.runtime.internal.table.DenseThresholds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A selector whose keys are primitives, their boxes or enums.
 *
 * <p>A list is filtered a block at a time. That loop makes no call, so all that it needs stays in
 * registers: about a third faster than taking rows singly.
 */
public abstract class CodedKeySelector<T, K extends @Nullable Object> extends TopNSelector<T, K> {
  public static final int BLOCK_SIZE = 1024;

  /**
   * Thresholds lag by a block, so filtering backs off for this many rows when most are competitive,
   * as in sorted input.
   */
  private static final int BACK_OFF_ROWS = 8 * BLOCK_SIZE;

  private final RankingDefinition<T, K> ranking;
  private final CodedTable<T, K> table;

  protected CodedKeySelector(
      RankingDefinition<T, K> ranking, GroupKeyCodec<K> codec, TopNSpec spec) {
    super(ranking, spec, Capacity.INITIAL_GROUPS);
    this.ranking = ranking;
    this.table = new CodedTable<>(new CodedKeys<>(codec), buffer, spec.mayDefer(ranking));
  }

  /** Returns the code's group if the fast-path lookup finds it, and otherwise {@link #UNKNOWN}. */
  protected final int findGroup(long code) {
    return table.peek(code);
  }

  /** Whether a row may be among its group's top n, by a cached threshold. */
  protected final boolean mayBeCompetitive(long code, long score) {
    return table.mayBeCompetitive(code, score);
  }

  /**
   * Like {@link RankingDefinition#filter}, by {@link #mayBeCompetitive}, for a table without dense
   * thresholds.
   */
  protected void filter(List<? extends T> rows, int from, int to, CandidateBlock result) {
    throw new UnsupportedOperationException();
  }

  final void findCandidates(List<? extends T> rows, int from, int to, CandidateBlock result) {
    DenseThresholds dense = table.getDenseThresholds();
    if (dense.isEmpty()) {
      filter(rows, from, to, result);
    } else {
      ranking.filter(rows, from, to, result, dense.getValues(), dense.getFirstCode());
    }
  }

  @Override
  public final void addRange(List<? extends T> rows, int from, int to) {
    if (!ranking.hasFilter() || to - from < BACK_OFF_ROWS) {
      super.addRange(rows, from, to);
      return;
    }
    CandidateBlock result = new CandidateBlock(BLOCK_SIZE);
    for (int index = from; index < to; result.clear()) {
      int end = index + Math.min(to - index, BLOCK_SIZE);
      findCandidates(rows, index, end, result);
      for (int next = 0; next < result.size(); next++) {
        table.addByCode(
            result.getCode(next), result.getScore(next), rows.get(result.getPosition(next)));
      }
      boolean backsOff = result.size() > BLOCK_SIZE * 3 / 4 && !table.isBatching();
      index = backsOff ? addSingly(rows, end, Math.min(to - end, BACK_OFF_ROWS)) : end;
    }
  }

  private int addSingly(List<? extends T> rows, int from, int count) {
    for (int index = from; index < from + count; index++) {
      add(rows.get(index));
    }
    return from + count;
  }

  /** Like {@link #addByKey}, without boxing the key. */
  protected final void addByCode(long code, long score, T row) {
    addByKey(table, code, score, row);
  }

  @Override
  public final CodedTable<T, K> getTable() {
    return table;
  }
}
