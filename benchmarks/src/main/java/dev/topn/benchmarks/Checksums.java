package dev.topn.benchmarks;

import dev.topn.benchmarks.Rows.Row;
import dev.topn.runtime.Group;
import dev.topn.runtime.Ranked;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Reads every row of a result into a number. The result's shape is found once, outside the timing,
 * since a failing {@code instanceof} of an interface costs more than reading a row.
 */
final class Checksums {
  private Checksums() {}

  static ToLongFunction<Object> chooseFor(Object sample) {
    if (sample instanceof Map<?, ?> map) {
      return map.values().iterator().next() instanceof List
          ? Checksums::ofListsByKey
          : Checksums::ofRowsByKey;
    }
    if (!(sample instanceof List<?> list)) {
      return row -> ((Row) row).id();
    }
    Object first = list.get(0);
    if (first instanceof Ranked<?>) {
      return Checksums::ofRanked;
    }
    return first instanceof Group<?, ?> ? Checksums::ofGroups : Checksums::ofRows;
  }

  private static long ofRowsByKey(Object result) {
    long sum = 0;
    for (Object row : ((Map<?, ?>) result).values()) {
      sum += ((Row) row).id();
    }
    return sum;
  }

  private static long ofListsByKey(Object result) {
    long sum = 0;
    for (Object rows : ((Map<?, ?>) result).values()) {
      sum += ofRows(rows);
    }
    return sum;
  }

  private static long ofRows(Object result) {
    List<?> rows = (List<?>) result;
    long sum = 0;
    for (int index = 0; index < rows.size(); index++) {
      sum += ((Row) rows.get(index)).id();
    }
    return sum;
  }

  private static long ofRanked(Object result) {
    long sum = 0;
    for (Object element : (List<?>) result) {
      Ranked<?> ranked = (Ranked<?>) element;
      sum += (long) ((Row) ranked.row()).id() * ranked.rank();
    }
    return sum;
  }

  private static long ofGroups(Object result) {
    long sum = 0;
    for (Object element : (List<?>) result) {
      Group<?, ?> group = (Group<?, ?>) element;
      sum += group.count() * ofRows(group.rows());
    }
    return sum;
  }
}
