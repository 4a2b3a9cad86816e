package dev.topn.tests.complexity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types_GenericTopN;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts comparisons, which shows how work grows without timing anything. */
class GrowthTest {
  private static final int ROWS = 50_000;

  private final AtomicLong comparisons = new AtomicLong();

  /** All of these have one hash code. */
  record Counted(int value, AtomicLong counter) implements Comparable<Counted> {
    @Override
    public int compareTo(Counted other) {
      counter.incrementAndGet();
      return Integer.compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Counted that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  record Pair(@GroupBy int year, @GroupBy Counted name, @OrderBy int value) {}

  @Test
  void ascendingOrTiedInput_takesFewComparisonsPerRow() {
    for (int n : List.of(10, 20, 5000)) {
      assertThat(countComparisonsPerRow(i -> i, n, Ties.FIRST)).isLessThan(6);
      assertThat(countComparisonsPerRow(i -> 0, n, Ties.RANK)).isLessThan(8);
      assertThat(countComparisonsPerRow(i -> 0, n, Ties.DENSE_RANK)).isLessThan(8);
    }
  }

  @Test
  void anyTieRule_doesNotSortWholeGroup() {
    for (Ties ties : Ties.values()) {
      Random random = new Random(1);
      assertThat(countComparisonsPerRow(i -> random.nextInt(), 20, ties)).isLessThan(1.2);
    }
  }

  private double countComparisonsPerRow(IntUnaryOperator value, int n, Ties ties) {
    comparisons.set(0);
    assertThat(Types_GenericTopN.top(createRows(value), n, ties)).hasSize(1);
    return comparisons.get() / (double) ROWS;
  }

  private List<Generic<String, Counted>> createRows(IntUnaryOperator value) {
    return IntStream.range(0, ROWS)
        .mapToObj(i -> new Generic<>("k", createCounted(value.applyAsInt(i)), i))
        .toList();
  }

  @Test
  void manySmallMerges_takeLinearTime() {
    Accumulator<Generic<String, Counted>, String> all =
        Types_GenericTopN.<String, Counted>highest().accumulator(1, Ties.RANK);
    for (Generic<String, Counted> row : createRows(i -> 0)) {
      Accumulator<Generic<String, Counted>, String> one =
          Types_GenericTopN.<String, Counted>highest().accumulator(1, Ties.RANK);
      one.add(row);
      all.merge(one);
    }
    assertThat(all.get("k")).hasSize(ROWS);
    assertThat(comparisons.get()).isLessThan(10L * ROWS);
  }

  @Test
  void collidingKeys_takeLogarithmicTime() {
    List<Generic<Counted, Integer>> rows =
        IntStream.range(0, ROWS)
            .mapToObj(i -> new Generic<>(createCounted(i % 20_000), i, i))
            .toList();
    Map<Counted, Integer> result = Types_GenericTopN.maxBy(rows, Generic::id);

    assertThat(comparisons.get()).isLessThan(100L * ROWS);
    assertThat(result.keySet().stream().map(Counted::value))
        .isEqualTo(IntStream.range(0, 20_000).boxed().toList());
    assertThat(result.get(createCounted(9999))).isEqualTo(49_999);
  }

  @Test
  void collidingCompositeKeys_takeLogarithmicTime() {
    List<Pair> rows =
        IntStream.range(0, ROWS)
            .mapToObj(i -> new Pair(2020, createCounted(i % 20_000), i))
            .toList();
    Map<GrowthTest_PairTopN.Key, Integer> result = GrowthTest_PairTopN.maxBy(rows, Pair::value);

    assertThat(comparisons.get()).isLessThan(200L * ROWS);
    assertThat(result).hasSize(20_000);
    assertThat(result.get(new GrowthTest_PairTopN.Key(2020, createCounted(9999))))
        .isEqualTo(49_999);
    assertThat(result.get(new GrowthTest_PairTopN.Key(2020, createCounted(-1)))).isNull();
  }

  private Counted createCounted(int value) {
    return new Counted(value, comparisons);
  }
}
