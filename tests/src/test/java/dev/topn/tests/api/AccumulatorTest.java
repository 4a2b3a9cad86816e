package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Types;
import dev.topn.tests.support.Types.Strings;
import dev.topn.tests.support.Types_GenericTopN;
import dev.topn.tests.support.Types_StringsTopN;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AccumulatorTest {
  @SuppressWarnings("StaticAssignmentOfThrowable") // Its identity is what the tests check.
  private static final RuntimeException FAILURE = new IllegalStateException("user code failed");

  /** Makes user code throw on its k-th call from now. */
  static final class FailureInjector {
    int callsLeft = -1;

    <V> V countCall(V value) {
      if (callsLeft-- == 0) {
        throw FAILURE;
      }
      return value;
    }
  }

  record FailingKey(int key, FailureInjector injector) {
    @Override
    public int hashCode() {
      return injector.countCall(key % 2);
    }

    @Override
    public boolean equals(Object other) {
      return injector.countCall(other instanceof FailingKey that && key == that.key);
    }
  }

  record FailingRow(int group, int value, int id, FailureInjector injector) {
    @GroupBy
    FailingKey key() {
      return injector.countCall(new FailingKey(group, injector));
    }

    @OrderBy(1)
    int first() {
      return injector.countCall(value / 4);
    }

    @OrderBy(value = 2, using = FailingOrder.class)
    FailingRow second() {
      return injector.countCall(this);
    }
  }

  static final class FailingOrder implements Comparator<FailingRow> {
    @Override
    public int compare(FailingRow a, FailingRow b) {
      return a.injector().countCall(Integer.compare(a.value(), b.value()));
    }
  }

  record Money(String currency, int amount) implements Comparable<Money> {
    @Override
    public int compareTo(Money other) {
      if (!currency.equals(other.currency)) {
        throw FAILURE;
      }
      return Integer.compare(amount, other.amount);
    }
  }

  static Stream<Arguments> createSpecs() {
    return Stream.of(Ties.values())
        .flatMap(ties -> IntStream.of(1, 3, 7, 17).mapToObj(n -> Arguments.of(n, ties)));
  }

  @ParameterizedTest
  @MethodSource("createSpecs")
  void addOrMerge_userCodeThrows_stateIsUnchanged(int n, Ties ties) {
    FailureInjector injector = new FailureInjector();
    Random random = new Random(3);
    List<FailingRow> taken = new ArrayList<>();
    Accumulator<FailingRow, FailingKey> accumulator =
        AccumulatorTest_FailingRowTopN.highest().accumulator(n, ties);
    int failures = 0;
    for (int step = 0; step < 300; step++) {
      List<FailingRow> rows = new ArrayList<>();
      for (int count = random.nextBoolean() ? 1 : 30; rows.size() < count; ) {
        int group = random.nextBoolean() ? 0 : random.nextInt(step / 10 + 1);
        rows.add(
            new FailingRow(
                group, step / 8 + random.nextInt(8), step * 100 + rows.size(), injector));
      }
      Accumulator<FailingRow, FailingKey> later =
          AccumulatorTest_FailingRowTopN.highest().accumulator(n, ties);
      rows.forEach(later::add);
      injector.callsLeft = random.nextInt(rows.size() * 20);
      try {
        if (rows.size() == 1) {
          accumulator.add(rows.get(0));
        } else {
          accumulator.merge(later);
        }
        taken.addAll(rows);
      } catch (IllegalStateException thrown) {
        assertThat(thrown).isSameAs(FAILURE);
        failures++;
      }
      injector.callsLeft = -1;
      if (step % 7 == 0) {
        assertThat(later.result()).isEqualTo(AccumulatorTest_FailingRowTopN.top(rows, n, ties));
        assertThat(Calls.getEntries(accumulator.result()))
            .isEqualTo(Calls.getEntries(AccumulatorTest_FailingRowTopN.top(taken, n, ties)));
      }
    }
    assertThat(failures).isBetween(20, 280);
  }

  /** Fails each call to user code in turn, until the operation has none left and succeeds. */
  @ParameterizedTest
  @MethodSource("createSpecs")
  void addOrMerge_everyCallToUserCodeThrows_stateIsUnchanged(int n, Ties ties) {
    FailureInjector injector = new FailureInjector();
    Ranking<FailingRow, FailingKey> annotated = AccumulatorTest_FailingRowTopN.highest();
    for (Ranking<FailingRow, FailingKey> ranking :
        List.of(
            annotated,
            annotated.groupedBy(FailingRow::key),
            annotated.copying(injector::countCall),
            annotated.distinctBy(row -> new FailingKey(row.id() % 5, injector)),
            Ranking.of(new FailingOrder()).groupedBy(FailingRow::key))) {
      Accumulator<FailingRow, FailingKey> accumulator = ranking.accumulator(n, ties);
      for (int id = 0; id < 16; id++) {
        FailingRow row = new FailingRow(id % 3, id / 4, id, injector);
        Accumulator<FailingRow, FailingKey> later = ranking.accumulator(n, ties);
        later.add(row);
        Runnable operation =
            id % 2 == 0 ? () -> accumulator.add(row) : () -> accumulator.merge(later);
        List<FailingRow> before = accumulator.rows();
        for (int call = 0; failsAtCall(injector, call, operation); call++) {
          assertThat(accumulator.rows()).as("%s, call %s", ranking, call).isEqualTo(before);
        }
      }
      assertThat(accumulator.result()).hasSize(3);
    }
  }

  private static boolean failsAtCall(FailureInjector injector, int call, Runnable operation) {
    injector.callsLeft = call;
    Throwable thrown = catchThrowable(operation::run);
    injector.callsLeft = -1;
    assertThat(thrown).isIn(FAILURE, null);
    return thrown != null;
  }

  @ParameterizedTest
  @MethodSource("createSpecs")
  void add_incomparableRow_failsThatCall(int n, Ties ties) {
    Accumulator<Types.Generic<String, Money>, String> accumulator =
        Types_GenericTopN.<String, Money>highest().accumulator(n, ties);
    for (int id = 0; id < 40; id++) {
      accumulator.add(new Types.Generic<>("k", new Money("EUR", id), id));
      assertThatThrownBy(() -> accumulator.add(new Types.Generic<>("k", new Money("USD", 99), -1)))
          .isSameAs(FAILURE);
    }
    assertThat(accumulator.get("k")).hasSize(n).first().extracting(Types.Generic::id).isEqualTo(39);
  }

  record Payment(@GroupBy int shop, @OrderBy(1) int day, @OrderBy(2) Money money) {}

  @ParameterizedTest
  @CsvSource({"16, FIRST", "17, FIRST", "17, LAST", "1, RANK", "17, RANK", "17, DENSE_RANK"})
  void add_incomparableWithEarlierRow_failsThatCall(int n, Ties ties) {
    List<Payment> euros =
        List.of(new Payment(0, 2, new Money("EUR", 1)), new Payment(0, 1, new Money("EUR", 1)));
    Payment dollar = new Payment(0, 2, new Money("USD", 1));
    for (Ranking<Payment, ?> ranking :
        List.of(
            AccumulatorTest_PaymentTopN.highest(),
            AccumulatorTest_PaymentTopN.highest().ungrouped())) {
      assertRejectsAndContinues(ranking, n, ties, euros, dollar);
    }
  }

  private static <T, K> void assertRejectsAndContinues(
      Ranking<T, K> ranking, int n, Ties ties, List<T> good, T bad) {
    Accumulator<T, K> accumulator = ranking.accumulator(n, ties);
    good.forEach(accumulator::add);
    Accumulator<T, K> other = ranking.accumulator(n, ties);
    other.add(bad);

    assertThatThrownBy(() -> accumulator.add(bad)).isSameAs(FAILURE);
    assertThatThrownBy(() -> accumulator.merge(other)).isSameAs(FAILURE);
    assertThat(accumulator.result().values()).containsExactly(good.subList(0, Math.min(n, 2)));
  }

  @ParameterizedTest
  @MethodSource("createSpecs")
  void merge_withItself_repeatsTheInput(int n, Ties ties) {
    List<Strings> rows =
        IntStream.range(0, 50).mapToObj(i -> new Strings("k" + i % 2, "v" + i % 7, i)).toList();
    Accumulator<Strings, String> accumulator = Types_StringsTopN.highest().accumulator(n, ties);
    rows.forEach(accumulator::add);
    accumulator.merge(accumulator);

    assertThat(accumulator.result())
        .isEqualTo(
            Types_StringsTopN.top(
                Collections.nCopies(2, rows).stream().flatMap(List::stream).toList(), n, ties));
  }

  @Test
  void snapshots_laterAdds_areUnchanged() {
    Accumulator<Strings, String> accumulator =
        Types_StringsTopN.highest().accumulator(2, Ties.FIRST);
    assertThat(accumulator.result()).isEmpty();
    Strings first = new Strings("a", "1", 0);
    accumulator.add(first);
    Map<String, List<Strings>> result = accumulator.result();
    List<Strings> group = accumulator.get("a");
    IntStream.range(0, 100)
        .forEach(i -> accumulator.add(new Strings(i % 2 == 0 ? "a" : "k" + i, "2", i)));

    assertThat(result).isEqualTo(Map.of("a", List.of(first))).doesNotContainKey("k1");
    assertThat(group).containsExactly(first);
    assertThat(accumulator.get("unknown")).isEmpty();
  }
}
