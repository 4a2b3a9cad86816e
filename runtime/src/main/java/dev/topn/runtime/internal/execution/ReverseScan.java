package dev.topn.runtime.internal.execution;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.table.ReorderedView;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list call that reads from the end. Chosen for a large list whose scores ascend, as timestamps
 * do, if its groups are much longer than n. Read forward, every row would be inserted and then
 * evicted. In reverse, nearly all are below the threshold.
 */
final class ReverseScan {
  private static final int PROBES = 16;
  private static final int INITIAL_STEP = 4096;

  private ReverseScan() {}

  static <T> boolean isAscending(RankingDefinition<T, ?> ranking, List<? extends T> rows) {
    int step = rows.size() / PROBES;
    return IntStream.range(1, PROBES)
        .allMatch(probe ->
            ranking.compare(
                    ranking.checkRow(rows.get(probe * step)),
                    ranking.checkRow(rows.get((probe - 1) * step)))
                < 0);
  }

  /** Returns null if a key is not equal to itself when it is read again. */
  static <T, K extends @Nullable Object> @Nullable ResultView<T, K> execute(
      RankingDefinition<T, K> ranking, TopNSpec spec, List<? extends T> rows) {
    TopNSelector<T, K> reverse =
        ranking.createSelector(
            TopNSpec.of(spec.n(), spec.ties() == Ties.FIRST ? Ties.LAST : Ties.FIRST)
                .withStableRows());
    reverse.addRange(rows.reversed(), 0, rows.size());
    ResultView<T, K> result = reverse.getResultView();

    // Groups are listed in the order first seen, which the first rows usually determine.
    TopNSelector<T, K> forward = ranking.createSelector(TopNSpec.TOP_1.withStableRows());
    for (int index = 0;
        index < rows.size() && forward.getResultView().getGroupCount() < result.getGroupCount(); ) {
      int end = index + Math.min(rows.size() - index, INITIAL_STEP + index / 2);
      forward.addRange(rows, index, end);
      index = end;
    }
    return ReorderedView.of(result, forward.getTable().getResultView().getKeys());
  }
}
