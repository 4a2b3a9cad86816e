package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/** A stream that takes a fast path if it ends early, and otherwise moves to a selector. */
abstract class SmallStream<T, K extends @Nullable Object> {
  static final int MAX_ROWS = SmallInputSort.MAX_ROWS;

  final RankingDefinition<T, K> ranking;
  final TopNSpec spec;

  /** Present once the stream has moved. */
  @Nullable TopNSelector<T, K> selector;

  SmallStream(RankingDefinition<T, K> ranking, TopNSpec spec) {
    this.ranking = ranking;
    this.spec = spec;
  }

  static <T, K extends @Nullable Object, S extends SmallStream<T, K>, R>
      Collector<T, ?, R> createCollector(
          Supplier<S> empty, BiConsumer<S, T> add, Function<ResultView<T, K>, R> toResult) {
    return Collector.of(
        empty,
        add,
        (earlier, later) -> {
          earlier.moveToSelector().merge(later.moveToSelector());
          return earlier;
        },
        stream ->
            toResult.apply(
                stream.selector == null
                    ? stream.getSmallResult()
                    : stream.selector.getResultView()));
  }

  abstract ResultView<T, K> getSmallResult();

  /** Moves the retained rows to an empty selector. */
  abstract void moveTo(TopNSelector<T, K> empty);

  final TopNSelector<T, K> moveToSelector() {
    if (selector == null) {
      selector = ranking.createSelector(spec);
      moveTo(selector);
    }
    return selector;
  }
}
