package dev.topn.tests.complexity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types_GenericTopN;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys of one hash code are compared to find them quickly, which must not make them fail. */
class CollidingKeysTest {
  record Code(int value) implements Comparable<Code> {
    @Override
    public int compareTo(Code other) {
      if (value < 0 || other.value < 0) {
        throw new UnsupportedOperationException("negative");
      }
      return Integer.compare(value / 2, other.value / 2);
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  record Pair(@GroupBy int year, @GroupBy Code code, @OrderBy int value) {}

  @SuppressWarnings("ComparableType")
  record ComparableToText(int value) implements Comparable<String> {
    @Override
    public int compareTo(String other) {
      return value - other.length();
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 15, 16, 100})
  void add_keyCompareToThrows_failsOnlyThatCall(int before) {
    assertOnlyThatAddFails(
        Types_GenericTopN.<Code, Integer>highest(), i -> new Generic<>(new Code(i), i, i), before);
    assertOnlyThatAddFails(
        CollidingKeysTest_PairTopN.highest(), i -> new Pair(2020, new Code(i), i), before);
  }

  private static <T, K> void assertOnlyThatAddFails(
      Ranking<T, K> ranking, IntFunction<T> row, int before) {
    Accumulator<T, K> accumulator = ranking.accumulator(1, Ties.FIRST);
    List<T> good = IntStream.range(0, 300).mapToObj(row).toList();
    good.subList(0, before).forEach(accumulator::add);
    Accumulator<T, K> later = ranking.accumulator(1, Ties.FIRST);
    List.of(row.apply(1000), row.apply(-1)).forEach(later::add);

    assertThatThrownBy(() -> accumulator.add(row.apply(-1))).hasMessage("negative");
    assertThatThrownBy(() -> accumulator.merge(later)).hasMessage("negative");
    good.subList(before, good.size()).forEach(accumulator::add);

    Map<K, List<T>> result = accumulator.result();
    assertThat(result.values()).containsExactlyElementsOf(good.stream().map(List::of).toList());
    good.forEach(each -> assertThat(result.get(ranking.key(each))).containsExactly(each));
    assertThat(result.get(ranking.key(row.apply(1000)))).isNull();
  }

  @Test
  void mixedIncomparableKeys_areGrouped() {
    List<Object> keys =
        IntStream.range(0, 90)
            .<Object>mapToObj(i -> i % 3 == 0 ? new ComparableToText(i) : new Code(i))
            .toList();
    List<Generic<Object, Integer>> rows =
        IntStream.range(0, 180).mapToObj(i -> new Generic<>(keys.get(i % 90), i, i)).toList();

    assertThat(Types_GenericTopN.maxBy(rows).values())
        .containsExactlyElementsOf(rows.subList(90, 180));
  }
}
