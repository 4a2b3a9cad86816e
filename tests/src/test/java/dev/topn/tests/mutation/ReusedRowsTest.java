package dev.topn.tests.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A source that reuses its row objects is caught. */
class ReusedRowsTest {
  static final class Cursor {
    @GroupBy int key;
    @OrderBy int value;
  }

  /** Reading it ahead, as small and parallel calls would, gives its last row many times. */
  @Test
  void flyweightList_isDetected() {
    Cursor cursor = new Cursor();
    class Flyweight extends AbstractList<Cursor> implements RandomAccess {
      @Override
      public Cursor get(int index) {
        cursor.value = -index;
        return cursor;
      }

      @Override
      public int size() {
        return 4;
      }
    }
    Ranking<Cursor, Integer> ranking = ReusedRowsTest_CursorTopN.highest();

    assertThatThrownBy(() -> ranking.best(new Flyweight()))
        .hasMessageContaining("its source reuses it");
    assertThatThrownBy(() -> ranking.ungrouped().best(new Flyweight()))
        .hasMessageContaining("its source reuses it");
  }

  static final class Reading {
    @GroupBy String sensor;
    @OrderBy int value;

    Reading fill(String sensor, int value) {
      this.sensor = sensor;
      this.value = value;
      return this;
    }
  }

  /** A coded key and no score. The one text buffer is reused too. */
  static final class Line {
    @GroupBy int file;
    @OrderBy final StringBuilder text = new StringBuilder();
  }

  /** The record cannot change, but what it reads can. */
  record View(AtomicInteger cursor) {
    @OrderBy
    int value() {
      return cursor.get();
    }
  }

  /** Its order value is a new object at each call, equal to no other. */
  static final class Fresh {
    static final class Version implements Comparable<Version> {
      @Override
      public int compareTo(Version other) {
        return 0;
      }
    }

    @OrderBy
    Version version() {
      return new Version();
    }
  }

  private static final Calls<Reading, String> TOP =
      new Calls<>(
          ReusedRowsTest_ReadingTopN.highest(),
          ReusedRowsTest_ReadingTopN::top,
          ReusedRowsTest_ReadingTopN::top);
  private static final Calls<Reading, String> BOTTOM =
      new Calls<>(
          ReusedRowsTest_ReadingTopN.lowest(),
          ReusedRowsTest_ReadingTopN::bottom,
          ReusedRowsTest_ReadingTopN::bottom);

  @ParameterizedTest
  @MethodSource("dev.topn.tests.api.AccumulatorTest#createSpecs")
  void oneReusedObject_competitiveOrNot_isDetected(int n, Ties ties) {
    for (Calls<Reading, String> calls : List.of(TOP, BOTTOM)) {
      Reading one = new Reading();
      assertDetected(
          calls, n, ties, 4, i -> one.fill(i % 2 == 0 ? "a" : "b", List.of(5, 9, 7, 1).get(i)));
      assertDetected(calls, n, ties, 2, i -> one.fill("a", -i));
      assertDetected(calls, n, ties, 2, i -> one.fill("a" + i, 0));
      assertDetected(
          calls, n, ties, 502, i -> i < 500 ? new Reading().fill("k" + i, i) : one.fill("a", -i));
    }
  }

  private static <T, K> void assertDetected(
      Calls<T, K> calls, int n, Ties ties, int count, IntFunction<T> row) {
    Supplier<Stream<T>> source = () -> IntStream.range(0, count).mapToObj(row);
    assertRejected(() -> calls.list().call(() -> source.get().iterator(), n, ties));
    assertRejected(
        () -> assertThat(source.get().collect(calls.collector().apply(n, ties))).isNull());
    assertRejected(() -> source.get().forEach(calls.ranking().accumulator(n, ties)::add));
  }

  private static void assertRejected(Runnable call) {
    assertThatIllegalStateException()
        .isThrownBy(call::run)
        .withMessageContainingAll("ReusedRowsTest.", "its source reuses it", "copying()");
  }

  @Test
  void valuesMutatedInPlace_areDetected() {
    Line line = new Line();
    View view = new View(new AtomicInteger());
    var lines = ReusedRowsTest_LineTopN.highest().accumulator(1, Ties.FIRST);
    var overall = ReusedRowsTest_LineTopN.highest().ungrouped().accumulator(1, Ties.FIRST);
    var views = ReusedRowsTest_ViewTopN.highest().accumulator(1, Ties.FIRST);
    lines.add(line);
    overall.add(line);
    views.add(view);
    line.text.append("more");
    view.cursor().decrementAndGet();

    assertRejected(() -> lines.add(line));
    assertRejected(() -> overall.add(line));
    assertRejected(() -> views.add(view));
  }

  @Test
  void objectReusedAcrossAccumulators_isDetectedByMerge() {
    Reading one = new Reading();
    Accumulator<Reading, String> earlier = TOP.ranking().accumulator(1, Ties.FIRST);
    Accumulator<Reading, String> later = TOP.ranking().accumulator(1, Ties.FIRST);
    earlier.add(one.fill("a", 5));
    later.add(one.fill("b", 9));

    assertRejected(() -> earlier.merge(later));
  }

  @ParameterizedTest
  @MethodSource("dev.topn.tests.api.AccumulatorTest#createSpecs")
  void unchangedObject_repeated_isAccepted(int n, Ties ties) {
    int retained = ties == Ties.FIRST || ties == Ties.LAST ? n : 50;

    assertThat(TOP.run(Collections.nCopies(50, new Reading().fill("a", 1)), n, ties).get("a"))
        .hasSize(retained);
    assertThat(ReusedRowsTest_FreshTopN.top(Collections.nCopies(50, new Fresh()), n, ties))
        .hasSize(retained);
  }

  @Test
  void oneObject_keysWithEqualHashCodes_isDetected() {
    Reading one = new Reading();

    assertDetected(TOP, 1, Ties.FIRST, 2, index -> one.fill(index == 0 ? "Aa" : "BB", 1));
  }
}
