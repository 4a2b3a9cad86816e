package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Subject;
import dev.topn.tests.support.Subjects;
import dev.topn.tests.support.Types.BoxedDoubles;
import dev.topn.tests.support.Types.BoxedFloats;
import dev.topn.tests.support.Types.BoxedLongs;
import dev.topn.tests.support.Types.Decimals;
import dev.topn.tests.support.Types.DoubleFloat;
import dev.topn.tests.support.Types.FloatInt;
import dev.topn.tests.support.Types.Instants;
import dev.topn.tests.support.Types.IntDouble;
import dev.topn.tests.support.Types.LongLong;
import dev.topn.tests.support.Types.NoKey;
import dev.topn.tests.support.Types.ShortReversed;
import dev.topn.tests.support.Types_BoxedFloatsTopN;
import dev.topn.tests.support.Types_ColumnsTopN;
import dev.topn.tests.support.Types_DoubleFloatTopN;
import dev.topn.tests.support.Types_FloatIntTopN;
import dev.topn.tests.support.Types_InstantsTopN;
import dev.topn.tests.support.Types_IntDoubleTopN;
import dev.topn.tests.support.Types_LongLongTopN;
import dev.topn.tests.support.Types_NoKeyTopN;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Values that have broken other top-N implementations, through every call form. */
class HardValuesTest {
  private static final double OTHER_NAN = Double.longBitsToDouble(0xFFF8_0000_0000_0123L);

  /** One column type, in a single group. It returns the positions of the top rows. */
  private record Column<V, T>(BiFunction<V, Integer, T> row, Subject<T, ?> subject) {
    @SuppressWarnings("unchecked")
    static <V, T> Column<V, T> of(Class<T> type, BiFunction<V, Integer, T> row) {
      Subject<?, ?> subject =
          Subjects.createAll().stream()
              .filter(s -> s.toString().contains("_" + type.getSimpleName() + "TopN"))
              .findFirst()
              .orElseThrow();
      return new Column<>(row, (Subject<T, ?>) subject);
    }

    List<Integer> top(List<V> values, int n, Ties ties) {
      return getResultIds(subject.top(), values, n, ties);
    }

    List<Integer> bottom(List<V> values, int n, Ties ties) {
      return getResultIds(subject.bottom(), values, n, ties);
    }

    private List<Integer> getResultIds(Calls<T, ?> calls, List<V> values, int n, Ties ties) {
      List<T> rows =
          IntStream.range(0, values.size()).mapToObj(i -> row.apply(values.get(i), i)).toList();
      return calls.run(rows, n, ties).values().stream()
          .flatMap(List::stream)
          .map(rows::indexOf)
          .toList();
    }
  }

  private static final Column<Double, BoxedDoubles> BOXED =
      Column.of(BoxedDoubles.class, (v, id) -> new BoxedDoubles(0.0, v, id));
  private static final Column<Long, LongLong> LONGS =
      Column.of(LongLong.class, (v, id) -> new LongLong(0, v, id));
  private static final List<Column<Double, ?>> FLOATING =
      List.of(
          BOXED,
          Column.of(IntDouble.class, (v, id) -> new IntDouble(0, v, id)),
          Column.of(DoubleFloat.class, (v, id) -> new DoubleFloat(0, v.floatValue(), id)));

  @Test
  void nan_isGreatest() {
    for (Column<Double, ?> column : FLOATING) {
      assertThat(column.bottom(List.of(0.0, Double.NaN, -1.0), 2, Ties.FIRST))
          .containsExactly(2, 0);
      for (int index = 0; index < 3; index++) {
        List<Double> values = new ArrayList<>(List.of(1.0, Double.POSITIVE_INFINITY));
        values.add(index, OTHER_NAN);
        assertThat(column.top(values, 1, Ties.FIRST)).containsExactly(index);
      }
    }
    IntDouble nan = new IntDouble(0, Double.NaN, 0);
    IntDouble one = new IntDouble(0, 1, 1);
    assertThat(Types_IntDoubleTopN.maxBy(List.of(one, nan, one))).isEqualTo(Map.of(0, nan));
    assertThat(Types_IntDoubleTopN.min(nan, one)).isEqualTo(one);
  }

  @Test
  void signedZerosAndNans_tie() {
    for (Column<Double, ?> column : FLOATING) {
      assertThat(column.top(List.of(-0.0, 0.0), 1, Ties.RANK)).containsExactly(0, 1);
      assertThat(column.top(List.of(OTHER_NAN, Double.NaN), 1, Ties.RANK)).containsExactly(0, 1);
    }
  }

  @Test
  void signedZerosAndNans_formOneGroupEach() {
    List<Double> keys = List.of(-0.0, OTHER_NAN, 0.0, Double.NaN);

    assertThat(
            Types_DoubleFloatTopN.maxBy(keys.stream().map(k -> new DoubleFloat(k, 0, 0)).toList())
                .keySet())
        .hasToString("[0.0, NaN]");
    assertThat(
            Types_FloatIntTopN.maxBy(
                    keys.stream().map(k -> new FloatInt(k.floatValue(), 0, 0)).toList())
                .keySet())
        .hasToString("[0.0, NaN]");
    assertThat(Types_BoxedFloatsTopN.key(new BoxedFloats(-0f, 0f, 0))).hasToString("0.0");
    assertThat(new Types_ColumnsTopN.Key("", -0.0, null))
        .isEqualTo(new Types_ColumnsTopN.Key("", 0.0, null));

    Accumulator<DoubleFloat, Double> accumulator =
        Types_DoubleFloatTopN.highest().accumulator(1, Ties.FIRST);
    accumulator.add(new DoubleFloat(0.0, 1, 0));
    assertThat(accumulator.get(-0.0)).hasSize(1);
  }

  @Test
  void nullValue_ranksLastInBothDirections() {
    Column<Double, BoxedFloats> reversed =
        Column.of(
            BoxedFloats.class,
            (v, id) -> new BoxedFloats(null, v == null ? null : v.floatValue(), id));
    for (Column<Double, ?> column : List.<Column<Double, ?>>of(BOXED, reversed)) {
      assertThat(column.top(Arrays.asList(null, null), 1, Ties.FIRST)).containsExactly(0);
      assertThat(column.top(Arrays.asList(null, 5.0, null), 2, Ties.FIRST)).containsExactly(1, 0);
      assertThat(column.bottom(Arrays.asList(null, 5.0, null), 2, Ties.FIRST))
          .containsExactly(1, 0);
    }
    Column<Long, BoxedLongs> longs =
        Column.of(BoxedLongs.class, (v, id) -> new BoxedLongs(null, v, id));
    assertThat(longs.top(Arrays.asList(null, Long.MIN_VALUE), 1, Ties.RANK)).containsExactly(1);
    assertThat(longs.bottom(Arrays.asList(null, Long.MAX_VALUE), 1, Ties.RANK)).containsExactly(1);
  }

  @Test
  void emptyInput_givesEmptyResult() {
    assertThat(LONGS.top(List.of(), 3, Ties.FIRST)).isEmpty();
    assertThat(Types_LongLongTopN.maxBy(List.of())).isEmpty();
    assertThat(Types_NoKeyTopN.maxBy(List.of())).isEmpty();
    assertThat(List.<NoKey>of().stream().collect(Types_NoKeyTopN.top(3))).isEmpty();
  }

  @Test
  void longs_compareWithoutRounding() {
    List<Long> extremes = List.of(Long.MIN_VALUE, 0L, Long.MAX_VALUE);
    Column<Long, ShortReversed> reversed =
        Column.of(ShortReversed.class, (v, id) -> new ShortReversed((short) 0, v, id));

    assertThat(LONGS.top(extremes, 3, Ties.FIRST)).containsExactly(2, 1, 0);
    assertThat(LONGS.bottom(extremes, 3, Ties.FIRST)).containsExactly(0, 1, 2);
    assertThat(reversed.top(extremes, 3, Ties.FIRST)).containsExactly(0, 1, 2);
    assertThat(reversed.bottom(extremes, 3, Ties.FIRST)).containsExactly(2, 1, 0);
    assertThat(LONGS.top(List.of(1L << 53, (1L << 53) + 1), 1, Ties.RANK)).containsExactly(1);
    assertThat(LONGS.top(List.of(Long.MAX_VALUE, Long.MAX_VALUE, 0L), 1, Ties.FIRST))
        .containsExactly(0);
  }

  @Test
  void everySequenceOfFiveValues_equalsStableSort() {
    for (int code = 0; code < 243; code++) {
      List<Long> values =
          Integer.toString(code + 243, 3).chars().skip(1).mapToObj(c -> (long) c).toList();
      List<Integer> sorted =
          IntStream.range(0, 5).boxed().sorted(Comparator.comparing(values::get)).toList();
      for (int n = 0; n <= 6; n++) {
        assertThat(LONGS.bottom(values, n, Ties.FIRST))
            .isEqualTo(sorted.subList(0, Math.min(n, 5)));
      }
    }
  }

  @Test
  void rowsTiedAtBoundary_areRetainedAndEvictedTogether() {
    List<Long> values = new ArrayList<>(Collections.nCopies(10_000, 1L));
    values.addAll(List.of(2L, 3L));
    assertThat(LONGS.top(values, 3, Ties.RANK))
        .hasSize(10_002)
        .startsWith(10_001, 10_000, 0, 1)
        .endsWith(9999);

    values.add(2L);
    assertThat(LONGS.top(values, 3, Ties.RANK)).containsExactly(10_001, 10_000, 10_002);
  }

  @Test
  void merge_tiesLast_laterAccumulatorWins() {
    Accumulator<Instants, String> earlier = Types_InstantsTopN.highest().accumulator(1, Ties.LAST);
    Accumulator<Instants, String> later = Types_InstantsTopN.highest().accumulator(1, Ties.LAST);
    later.add(new Instants("k", Instant.EPOCH, 2));
    earlier.add(new Instants("k", Instant.EPOCH, 1));
    earlier.merge(later);

    assertThat(earlier.get("k")).map(Instants::id).containsExactly(2);
  }

  @Test
  void decimals_tieByValue() {
    Column<String, Decimals> decimals =
        Column.of(Decimals.class, (v, id) -> new Decimals(null, new BigDecimal(v), id));

    assertThat(decimals.top(List.of("2.0", "2.00", "1"), 1, Ties.RANK)).containsExactly(0, 1);
  }
}
