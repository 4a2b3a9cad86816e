package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.parallel.ParallelScan;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.RowCountingSelector;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Runs a list call or builds a collector, by the strategy that {@link ExecutionPlanner} chooses.
 */
public final class TopNExecutor {
  private TopNExecutor() {}

  public static <T, K extends @Nullable Object> ResultView<T, K> execute(
      RankingDefinition<T, K> ranking, TopNSpec requested, Iterable<? extends T> rows) {
    InputKind kind =
        InputKind.classify(ranking, Objects.requireNonNull(rows, "rows must not be null"));
    ExecutionStrategy strategy =
        ExecutionPlanner.chooseStrategy(ranking, requested, kind, rows, ParallelScan.THREAD_COUNT);
    if (strategy == ExecutionStrategy.SMALL_INPUT_TOP_N
        || strategy == ExecutionStrategy.SMALL_INPUT_SORT) {
      @Nullable Object[] array = ((Collection<?>) rows).toArray();
      return executeSmall(ranking, requested, array, array.length);
    }
    TopNSpec spec = kind.isMaterialized() ? requested.withStableRows() : requested;
    if (kind == InputKind.ARRAY_LIST) {
      return executeOnArrayList(strategy, ranking, spec, (List<? extends T>) rows);
    }
    return switch (strategy) {
      case PARALLEL_SCAN ->
          ParallelScan.execute(ranking, spec, asList(((Collection<?>) rows).toArray()));
      case UNGROUPED -> new UngroupedTopN<>(ranking, spec).addAll(rows).finish();
      default -> scan(ranking, spec, rows);
    };
  }

  /** Takes the first {@code rowCount} elements of an array that the caller owns. */
  static <T, K extends @Nullable Object> ResultView<T, K> executeSmall(
      RankingDefinition<T, K> ranking, TopNSpec spec, @Nullable Object[] rows, int rowCount) {
    ExecutionStrategy strategy = ExecutionPlanner.chooseForSmallInput(ranking, spec, rowCount);
    if (strategy == null) {
      // A concurrent collection has grown since its size was read.
      return scan(ranking, spec, TopNExecutor.<T>asList(rows).subList(0, rowCount));
    }
    return strategy == ExecutionStrategy.SMALL_INPUT_TOP_N
        ? new SmallInputTopN<>(ranking, spec, rows, rowCount)
        : new SmallInputSort<>(ranking, spec, rows, rowCount);
  }

  @SuppressWarnings("ReturnValueIgnored")
  private static <T, K extends @Nullable Object> ResultView<T, K> executeOnArrayList(
      ExecutionStrategy strategy,
      RankingDefinition<T, K> ranking,
      TopNSpec spec,
      List<? extends T> rows) {
    // Reading by index is not fail-fast as an iterator is, but a sublist is.
    List<?> modificationCheck = rows.subList(0, 0);
    try {
      return switch (strategy) {
        case REVERSE_SCAN ->
            Objects.requireNonNullElseGet(
                ReverseScan.execute(ranking, spec, rows), () -> scanArrayList(ranking, spec, rows));
        case PARALLEL_SCAN -> ParallelScan.execute(ranking, spec, rows);
        case UNGROUPED -> new UngroupedTopN<>(ranking, spec).addArrayList(rows).finish();
        default -> scanArrayList(ranking, spec, rows);
      };
    } finally {
      modificationCheck.size();
    }
  }

  private static <T, K extends @Nullable Object> ResultView<T, K> scan(
      RankingDefinition<T, K> ranking, TopNSpec spec, Iterable<? extends T> rows) {
    TopNSelector<T, K> selector = createSelector(ranking, spec);
    selector.addAll(rows);
    return selector.getResultView();
  }

  private static <T, K extends @Nullable Object> ResultView<T, K> scanArrayList(
      RankingDefinition<T, K> ranking, TopNSpec spec, List<? extends T> rows) {
    TopNSelector<T, K> selector = createSelector(ranking, spec);
    selector.addRange(rows, 0, rows.size());
    return selector.getResultView();
  }

  private static <T, K extends @Nullable Object> TopNSelector<T, K> createSelector(
      RankingDefinition<T, K> ranking, TopNSpec spec) {
    return spec.countsRows()
        ? new RowCountingSelector<>(ranking, spec)
        : ranking.createSelector(spec);
  }

  @SuppressWarnings("unchecked") // The array holds rows.
  private static <T> List<T> asList(@Nullable Object[] rows) {
    return (List<T>) Arrays.asList(rows);
  }

  /** The collector is ordered, so a parallel stream breaks ties as a list does. */
  public static <T, K extends @Nullable Object, R> Collector<T, ?, R> createCollector(
      RankingDefinition<T, K> ranking, TopNSpec spec, Function<ResultView<T, K>, R> toResult) {
    return switch (ExecutionPlanner.chooseStrategy(ranking, spec, InputKind.STREAM, List.of(), 1)) {
      case UNGROUPED ->
          Collector.<T, UngroupedTopN<T, K>, R>of(
              () -> new UngroupedTopN<>(ranking, spec),
              UngroupedTopN.createAdder(ranking),
              UngroupedTopN::merge,
              state -> toResult.apply(state.finish()));
      case SMALL_STREAM_TOP_1 ->
          SmallStream.<T, K, SmallStreamTop1<T, K>, R>createCollector(
              () -> new SmallStreamTop1<>(ranking, spec), SmallStreamTop1::add, toResult);
      case BUFFERED_STREAM_PREFIX ->
          SmallStream.<T, K, BufferedStreamPrefix<T, K>, R>createCollector(
              () -> new BufferedStreamPrefix<>(ranking, spec), BufferedStreamPrefix::add, toResult);
      default ->
          Collector.<T, TopNSelector<T, K>, R>of(
              () -> createSelector(ranking, spec),
              TopNSelector::add,
              TopNSelector::merge,
              selector -> toResult.apply(selector.getResultView()));
    };
  }
}
