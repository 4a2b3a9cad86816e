package dev.topn.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Comparators;
import dev.topn.benchmarks.Rows.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import one.util.streamex.MoreCollectors;

/** The usual ways to write a per-group top-N in Java. */
final class Peers {
  private Peers() {}

  static <T extends Row> Job<T> add(Job<T> job, Function<T, ?> key, Comparator<T> order, int n) {
    job.addCollector(Implementation.GUAVA, () -> groupingBy(key, Comparators.greatest(n, order)))
        .addCollector(
            Implementation.STREAMEX, () -> groupingBy(key, MoreCollectors.greatest(order, n)));
    job.addCollector(Implementation.JDK, () -> toMap(key, row -> row, BinaryOperator.maxBy(order)));
    return n == 1 ? job : job.markUntimed(Implementation.JDK);
  }

  /**
   * StreamEx has {@code rank() = 1}. For more, a first pass finds the threshold and a second
   * filters.
   */
  static <T extends Row> Job<T> addRank(
      Job<T> job, Function<T, ?> key, Comparator<T> order, int n) {
    if (n == 1) {
      return job.addCollector(
          Implementation.STREAMEX, () -> groupingBy(key, MoreCollectors.maxAll(order)));
    }
    return job.addCall(
        Implementation.GUAVA,
        rows -> {
          Map<Object, T> boundaryRows = new HashMap<>();
          rows.stream()
              .collect(groupingBy(key, Comparators.greatest(n, order)))
              .forEach((group, best) -> boundaryRows.put(group, best.get(best.size() - 1)));
          Map<Object, List<T>> retained = new HashMap<>();
          for (T row : rows) {
            Object group = key.apply(row);
            if (order.compare(row, boundaryRows.getOrDefault(group, row)) >= 0) {
              retained.computeIfAbsent(group, _ -> new ArrayList<>()).add(row);
            }
          }
          retained.values().forEach(best -> best.sort(order.reversed()));
          return retained;
        });
  }
}
