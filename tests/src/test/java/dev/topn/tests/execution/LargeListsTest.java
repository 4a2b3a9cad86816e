package dev.topn.tests.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Samples;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * A list may be filtered, or read from its end. A stream of the same rows cannot be, and gives the
 * same.
 */
class LargeListsTest {
  private static final int ROWS = 80_000;

  /** The names are those of the generated loop's own variables. */
  record Row(@GroupBy int from, @GroupBy int found, @OrderBy long index, int id) {}

  private static final Ranking<Row, ?> LATEST = LargeListsTest_RowTopN.highest();

  private static List<Row> createRows(Random random, int keys, IntToLongFunction value) {
    List<Row> rows = new ArrayList<>();
    for (int id = 0; id < ROWS; id++) {
      int key = random.nextInt(5000) == 0 ? keys + id : random.nextInt(keys);
      rows.add(new Row(0, key, value.applyAsLong(id), id));
    }
    return rows;
  }

  private static void assertSameAsStream(
      Ranking<Row, ?> ranking, List<Row> rows, int n, Ties ties) {
    Map<?, List<Row>> expected = rows.stream().collect(ranking.top(n, ties));
    Map<?, List<Row>> actual = ranking.top(rows, n, ties);

    assertThat(Calls.getEntries(actual).equals(Calls.getEntries(expected)))
        .as("%s %s %s", ranking, n, ties)
        .isTrue();
    assertThat(expected.equals(actual)).as("every key is found").isTrue();
    assertThat(ranking.rank(rows, n, ties).equals(ranking.rank(new ArrayDeque<>(rows), n, ties)))
        .isTrue();
  }

  @Property(tries = 60, seed = "1")
  void anyInputOrder_equalsStreamResult(@ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    int period = Samples.pick(random, 3000, 30_000, ROWS, ROWS);
    int sign = Samples.pick(random, 1, 1, -1);
    int noise = Samples.pick(random, 1, 4, 1_000_000);
    List<Row> rows =
        createRows(
            random,
            Samples.pick(random, 1, 30, 20_000),
            id -> sign * (id % period / 100L) + random.nextInt(noise));

    assertSameAsStream(
        List.of(
                LATEST,
                LATEST.reversed(),
                LATEST.ungrouped(),
                LATEST.parallel(),
                LATEST.groupedBy(row -> "k" + row.found()),
                LATEST.distinctBy(row -> row.id() % 7))
            .get(random.nextInt(6)),
        rows,
        Samples.pick(random, 0, 1, 2, 10, 40),
        ties);
  }

  @Example
  void reverseScan_onlyForAscendingLongGroups() {
    Random random = new Random(1);

    assertThat(isScannedInReverse(createRows(random, 30, id -> id))).isTrue();
    assertThat(isScannedInReverse(createRows(random, 30, id -> -id))).isFalse();
    assertThat(isScannedInReverse(createRows(random, 50_000, id -> id))).isFalse();
  }

  private static boolean isScannedInReverse(List<Row> rows) {
    List<Integer> read = new ArrayList<>();
    LATEST.groupedBy(row -> read.add(row.id()) ? row.found() : 0).top(rows, 3);
    return read.indexOf(ROWS - 1) < read.indexOf(1);
  }

  @Example
  void reverseScan_keepsFirstKeyInstance() {
    List<Row> rows = createRows(new Random(1), 1, id -> id);
    List<Integer> first = new ArrayList<>(List.of(7));

    assertThat(LATEST.groupedBy(row -> row.id() == 0 ? first : List.of(7)).top(rows, 2).keySet())
        .singleElement()
        .isSameAs(first);
  }

  @Example
  void reverseScan_nonRepeatableKeys_fallsBackToForward() {
    List<Row> rows = createRows(new Random(1), 3, id -> id);
    Ranking<Row, Object> ranking = LATEST.groupedBy(row -> row.id() == 5 ? new Object() : "rest");

    assertThat(ranking.top(rows, 2).values())
        .containsExactly(List.of(rows.get(ROWS - 1), rows.get(ROWS - 2)), List.of(rows.get(5)));
  }

  @Example
  void nullRow_anyIndex_throws() {
    for (int position : List.of(0, 5000, 40_001, ROWS - 1)) {
      List<Row> rows = createRows(new Random(1), 30, id -> position % 2 == 0 ? id : -id);
      rows.set(position, null);

      assertThatNullPointerException()
          .isThrownBy(() -> LATEST.top(rows, 3))
          .withMessageContaining("null row");
    }
  }
}
