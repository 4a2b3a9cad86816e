package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Types.IntDouble;
import dev.topn.tests.support.Types_IntDoubleTopN;
import dev.topn.tests.support.Types_NoKeyTopN;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadInputTest {
  private static final Ranking<IntDouble, Integer> HIGHEST = Types_IntDoubleTopN.highest();
  private static final IntDouble ROW = new IntDouble(1, 1, 1);

  @Test
  void negativeN_throws() {
    for (ThrowingCallable call :
        List.<ThrowingCallable>of(
            () -> Types_IntDoubleTopN.top(List.of(), -1),
            () -> Types_IntDoubleTopN.bottom(-1),
            () -> Types_NoKeyTopN.top(-1, Ties.RANK),
            () -> HIGHEST.accumulator(-1, Ties.LAST),
            () -> HIGHEST.rank(List.of(), -1, Ties.FIRST))) {
      assertThatIllegalArgumentException()
          .isThrownBy(call)
          .withMessage("n must not be negative, but is -1");
    }
  }

  @Test
  void nullTies_throws() {
    for (ThrowingCallable call :
        List.<ThrowingCallable>of(
            () -> Types_IntDoubleTopN.top(List.of(), 1, (Ties) null),
            () -> Types_IntDoubleTopN.top(1, null),
            () -> HIGHEST.accumulator(1, null),
            () -> HIGHEST.rank(List.of(), 1, null))) {
      assertThatNullPointerException().isThrownBy(call).withMessage("ties must not be null");
    }
  }

  @Test
  void nullRow_throws() {
    List<IntDouble> rows = Arrays.asList(ROW, null);
    for (ThrowingCallable call :
        List.<ThrowingCallable>of(
            () -> Types_IntDoubleTopN.maxBy(rows),
            () -> Types_IntDoubleTopN.top(rows, 0),
            () -> assertThat(rows.stream().collect(Types_IntDoubleTopN.top(2))).isNull(),
            () -> Types_IntDoubleTopN.key(null),
            () -> Types_IntDoubleTopN.max(ROW, null),
            () -> Types_IntDoubleTopN.min(null, ROW),
            () -> assertThat(HIGHEST.order().compare(ROW, null)).isZero(),
            () -> HIGHEST.ungrouped().rank(rows),
            () -> HIGHEST.accumulator(1, Ties.FIRST).add(null))) {
      assertThatNullPointerException()
          .isThrownBy(call)
          .withMessage("Cannot rank a null row of dev.topn.tests.support.Types.IntDouble");
    }
  }

  @Test
  void merge_differentSpec_namesTheDifference() {
    Accumulator<IntDouble, Integer> accumulator = HIGHEST.accumulator(2, Ties.FIRST);

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> accumulator.merge(Types_IntDoubleTopN.lowest().accumulator(2, Ties.FIRST)))
        .withMessageContainingAll(
            "ranking is", "Types_IntDoubleTopN.lowest()", "Types_IntDoubleTopN.highest()");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> accumulator.merge(HIGHEST.accumulator(3, Ties.FIRST)))
        .withMessage("Cannot merge an accumulator whose n is 3 into one whose n is 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> accumulator.merge(HIGHEST.accumulator(2, Ties.RANK)))
        .withMessageContainingAll("tie rule is RANK", "tie rule is FIRST");
  }

  @Test
  void merge_twoComparatorExpressions_namesWhatDiffers() {
    var first = Ranking.of(Comparator.comparingLong(IntDouble::id)).accumulator(1, Ties.FIRST);
    var second = Ranking.of(Comparator.comparingLong(IntDouble::id)).accumulator(1, Ties.FIRST);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> first.merge(second))
        .withMessageContainingAll("each has a different comparator", "Create the ranking once");
  }
}
