package dev.topn.tests.support;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The meaning of a result, written the slow and obvious way. It shares no code with TopN. */
public final class ReferenceSort {
  private ReferenceSort() {}

  public static <T, K> Map<K, List<Ranked<T>>> rank(
      List<T> rows, Function<T, K> key, Comparator<T> bestFirst, int n, Ties ties) {
    Map<K, List<T>> groups = new LinkedHashMap<>();
    rows.forEach(row -> groups.computeIfAbsent(key.apply(row), k -> new ArrayList<>()).add(row));
    Map<K, List<Ranked<T>>> result = new LinkedHashMap<>();
    if (n > 0) {
      groups.forEach((k, group) -> result.put(k, rankGroup(group, bestFirst, n, ties)));
    }
    return result;
  }

  private static <T> List<Ranked<T>> rankGroup(
      List<T> group, Comparator<T> bestFirst, int n, Ties ties) {
    if (ties == Ties.LAST) {
      Collections.reverse(group);
    }
    group.sort(bestFirst);
    List<Ranked<T>> retained = new ArrayList<>();
    int rank = 0;
    int denseRank = 0;
    for (int i = 0; i < group.size(); i++) {
      if (i == 0 || bestFirst.compare(group.get(i - 1), group.get(i)) != 0) {
        rank = i + 1;
        denseRank++;
      }
      int number =
          switch (ties) {
            case FIRST, LAST -> i + 1;
            case RANK -> rank;
            case DENSE_RANK -> denseRank;
          };
      if (number <= n) {
        retained.add(new Ranked<>(group.get(i), i + 1, rank, denseRank));
      }
    }
    return retained;
  }

  /** Keeps the best row of each id in each group, in input order. */
  public static <T> List<T> distinct(
      List<T> rows, Function<T, ?> key, Function<T, ?> id, Comparator<T> bestFirst, Ties ties) {
    Map<List<?>, Integer> best = new HashMap<>();
    for (int index = 0; index < rows.size(); index++) {
      best.merge(
          Arrays.asList(key.apply(rows.get(index)), id.apply(rows.get(index))),
          index,
          (old, next) ->
              bestFirst.compare(rows.get(next), rows.get(old)) < (ties == Ties.LAST ? 1 : 0)
                  ? next
                  : old);
    }
    return best.values().stream().sorted().map(rows::get).toList();
  }

  /** Orders by one column, with nulls last whichever end is best. */
  public static <T, C> Comparator<T> comparing(
      Function<T, C> column, Comparator<C> order, boolean greatest) {
    return Comparator.comparing(column, Comparator.nullsLast(greatest ? order.reversed() : order));
  }

  /** SQL's order of floating-point numbers. */
  public static int compareNumbers(Number a, Number b) {
    return a.doubleValue() == b.doubleValue()
        ? 0
        : Double.compare(a.doubleValue(), b.doubleValue());
  }
}
