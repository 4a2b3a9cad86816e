package dev.topn.runtime.kernel;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/** The calls of a generated class that has no {@code @GroupBy}. */
public final class UngroupedTopNCalls {
  private UngroupedTopNCalls() {}

  public static <T> Optional<T> best(GeneratedRanking<T, ?> ranking, Iterable<? extends T> rows) {
    return getFirstRow(ranking.execute(rows, TopNSpec.TOP_1));
  }

  public static <T, V> Optional<V> best(
      GeneratedRanking<T, ?> ranking,
      Iterable<? extends T> rows,
      Function<? super T, ? extends @Nullable V> mapper) {
    Objects.requireNonNull(mapper, "mapper must not be null");
    return best(ranking, rows).map(mapper);
  }

  public static <T> Collector<T, ?, Optional<T>> best(GeneratedRanking<T, ?> ranking) {
    return ranking.createCollector(TopNSpec.TOP_1, UngroupedTopNCalls::getFirstRow);
  }

  public static <T> List<T> top(
      GeneratedRanking<T, ?> ranking, Iterable<? extends T> rows, int n, Ties ties) {
    return ranking.select(rows, n, ties);
  }

  public static <T, V extends @Nullable Object> List<V> topValues(
      GeneratedRanking<T, ?> ranking,
      Iterable<? extends T> rows,
      int n,
      Function<? super T, ? extends V> mapper) {
    return ranking.<V>topValues(rows, n, mapper).getOrDefault(null, List.of());
  }

  public static <T> Collector<T, ?, List<T>> top(GeneratedRanking<T, ?> ranking, int n, Ties ties) {
    return ranking.createCollector(TopNSpec.of(n, ties), Results::toFlatList);
  }

  private static <T> Optional<T> getFirstRow(ResultView<T, ?> result) {
    return result.getGroupCount() == 0 ? Optional.empty() : Optional.of(result.getRow(0, 0));
  }
}
