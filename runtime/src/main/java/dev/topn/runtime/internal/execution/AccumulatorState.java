package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A selector that lasts from call to call: it checks what it is given, and outlives exceptions. */
public final class AccumulatorState<T, K extends @Nullable Object> {
  private final RankingDefinition<T, K> ranking;
  private final TopNSpec spec;

  /**
   * Takes the first rows where a small-stream strategy applies, and then passes them to the
   * selector.
   */
  private final @Nullable SmallStreamTop1<T, K> fastPath;

  /** Present unless there is a fast path, which makes its own. */
  private final @Nullable TopNSelector<T, K> selector;

  public AccumulatorState(RankingDefinition<T, K> ranking, TopNSpec spec) {
    this.ranking = ranking;
    this.spec = spec;
    this.fastPath =
        ExecutionPlanner.chooseStrategy(ranking, spec, InputKind.STREAM, List.of(), 1)
                == ExecutionStrategy.SMALL_STREAM_TOP_1
            ? new SmallStreamTop1<>(ranking, spec)
            : null;
    this.selector = fastPath == null ? ranking.createSelector(spec) : null;
  }

  public TopNSelector<T, K> getSelector() {
    return fastPath == null ? Objects.requireNonNull(selector) : fastPath.moveToSelector();
  }

  public void add(T row) {
    ranking.validateRow(row);
    if (fastPath == null) {
      getSelector().add(row);
    } else {
      fastPath.add(row);
    }
  }

  public void restore(T row) {
    ranking.validateRow(row);
    getSelector().restore(row);
  }

  public void merge(AccumulatorState<T, K> later) {
    TopNSelector<T, K> source =
        later == this ? ranking.createSelector(spec).merge(getSelector()) : later.getSelector();
    getSelector().mergeAtomically(source, !ranking.canCompareSafely());
  }

  public ResultView<T, K> getResultView() {
    return getSelector().getResultView();
  }

  public Map<K, List<T>> getResult() {
    if (fastPath != null && fastPath.selector == null) {
      return Results.toSnapshotMap(fastPath, fastPath.getKeys().copy());
    }
    return Results.toSnapshotMap(
        getResultView(), getSelector().getTable().getResultView().getKeys().copy());
  }

  public RankingDefinition<T, K> getRanking() {
    return ranking;
  }

  public TopNSpec getSpec() {
    return spec;
  }
}
