package dev.topn.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collector;

/** Every top-N method of a generated class, for one direction. */
public record Calls<T, K>(
    Ranking<T, K> ranking,
    ListCall<T, K> list,
    BiFunction<Integer, Ties, Collector<T, ?, Map<K, List<T>>>> collector) {

  public interface ListCall<T, K> {
    Map<K, List<T>> call(Iterable<T> rows, int n, Ties ties);
  }

  public static <T, K> Calls<T, K> of(Ranking<T, K> ranking) {
    return new Calls<>(ranking, ranking::top, ranking::top);
  }

  public Map<K, List<T>> run(List<T> rows, int n, Ties ties) {
    return run(rows, n, ties, new Random(rows.size()));
  }

  /** Returns the result, having checked that all forms give it, groups in the same order too. */
  public Map<K, List<T>> run(List<T> rows, int n, Ties ties, Random splits) {
    List<T> input = List.copyOf(rows);
    Map<String, Map<K, List<T>>> others = new LinkedHashMap<>();
    others.put("collection", list.call(new ArrayDeque<>(input), n, ties));
    others.put("iterable", list.call(() -> input.listIterator(0), n, ties));
    others.put("stream", input.stream().collect(collector.apply(n, ties)));
    others.put("parallel", input.parallelStream().collect(collector.apply(n, ties)));
    others.put("merged", accumulate(input, n, ties, splits, 3).result());
    Map<K, List<T>> result = list.call(input, n, ties);
    others.forEach((form, other) -> {
      assertThat(getEntries(other)).as(form).isEqualTo(getEntries(result));
      assertThat(result.equals(other)).as(form).isTrue();
    });
    return result;
  }

  public static <K, V> List<Map.Entry<K, V>> getEntries(Map<K, V> map) {
    return new ArrayList<>(map.entrySet());
  }

  /** Merges a random tree of consecutive pieces, with snapshots and further adds in between. */
  private Accumulator<T, K> accumulate(List<T> rows, int n, Ties ties, Random splits, int depth) {
    Accumulator<T, K> accumulator;
    int merged = depth == 0 ? 0 : splits.nextInt(rows.size() + 1);
    if (merged == 0) {
      accumulator = ranking.accumulator(n, ties);
    } else {
      int middle = splits.nextInt(merged + 1);
      accumulator = accumulate(rows.subList(0, middle), n, ties, splits, depth - 1);
      accumulator.merge(accumulate(rows.subList(middle, merged), n, ties, splits, depth - 1));
    }
    for (T row : rows.subList(merged, rows.size())) {
      accumulator.add(row);
      if (splits.nextInt(1 + rows.size() / 4) == 0) {
        assertThat(accumulator.get(ranking.key(row)).isEmpty()).isEqualTo(n == 0);
      }
    }
    return accumulator;
  }
}
