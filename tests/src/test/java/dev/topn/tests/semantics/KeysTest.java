package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Serial;
import dev.topn.tests.support.Types.DoubleFloat;
import dev.topn.tests.support.Types.FloatInt;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types_DoubleFloatTopN;
import dev.topn.tests.support.Types_FloatIntTopN;
import dev.topn.tests.support.Types_GenericTopN;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
  record Shift(
      @GroupBy DayOfWeek day,
      @GroupBy Object anything,
      @GroupBy Map<DayOfWeek, Set<List<Optional<Ties>>>> nested,
      @OrderBy int hours) {}

  public static void main(String[] args) {
    // Identity hash codes come from a sequence, which this moves on.
    IntStream.range(0, Integer.parseInt(args[0])).forEach(i -> System.identityHashCode(new int[0]));
    System.out.print(computeKeyHash());
  }

  private static int computeKeyHash() {
    var nested = Map.of(DayOfWeek.MONDAY, Set.of(List.of(Optional.of(Ties.RANK))));
    return new KeysTest_ShiftTopN.Key(DayOfWeek.FRIDAY, Ties.LAST, nested).hashCode();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "7"})
  void keyWithEnums_anyJvm_hasSameHashCode(String skip) throws Exception {
    assertThat(Jvm.run("-Xmx32m", KeysTest.class, skip))
        .isEqualTo(String.valueOf(computeKeyHash()));
  }

  @Test
  void negativeZeroKey_findsItsGroup() throws Exception {
    DoubleFloat row = new DoubleFloat(-0.0, 1, 0);
    for (Map<Double, DoubleFloat> result :
        List.of(
            Types_DoubleFloatTopN.maxBy(List.of(row)),
            Serial.copy(Types_DoubleFloatTopN.maxBy(List.of(row))))) {
      assertThat(result.get(row.key())).isEqualTo(row);
      assertThat(result.getOrDefault(row.key(), null)).isEqualTo(row);
      assertThat(result.containsKey(row.key())).isTrue();
      assertThat(result.keySet().iterator().next()).isEqualTo(Double.valueOf(0.0));
    }
    assertThat(Types_FloatIntTopN.top(List.of(new FloatInt(-0f, 1, 0)), 2).get(-0f)).hasSize(1);
    assertThat(Types_GenericTopN.top(List.of(new Generic<>(-0.0, 1, 0)), 2).get(-0.0)).hasSize(1);
  }
}
