package dev.topn.tests.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.ReferenceSort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A collector or accumulator gives the same before, at and after its move to a table. */
class ShortStreamsTest {
  record Row(@GroupBy String key, @OrderBy int value, int id) {}

  private static final Ranking<Row, String> HIGHEST = ShortStreamsTest_RowTopN.highest();

  private static List<Row> createRows(int keys) {
    Random random = new Random(keys);
    return IntStream.range(0, 140)
        .mapToObj(id -> new Row("k" + random.nextInt(keys), random.nextInt(4), id))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"1, 5, FIRST", "1, 40, LAST", "1, 1000, FIRST", "3, 40, FIRST"})
  void stream_anyLength_equalsReferenceSortWithFirstKeys(int n, int keys, Ties ties) {
    List<Row> all = createRows(keys);
    Comparator<Row> order = Comparator.comparingInt(Row::value).reversed();

    for (int length = 0; length <= all.size(); length++) {
      List<Row> rows = all.subList(0, length);
      Map<String, List<Row>> top = rows.stream().collect(ShortStreamsTest_RowTopN.top(n, ties));

      assertThat(top.keySet())
          .usingElementComparator(Comparator.comparingInt(System::identityHashCode))
          .containsExactlyElementsOf(rows.stream().map(Row::key).distinct().toList());
      ReferenceSort.rank(rows, Row::key, order, n, ties)
          .forEach((key, ranked) ->
              assertThat(top.get(key)).isEqualTo(ranked.stream().map(Ranked::row).toList()));
    }
  }

  @ParameterizedTest
  @CsvSource({"5, FIRST", "40, LAST", "1000, FIRST"})
  void accumulator_earlierResults_areUnchanged(int keys, Ties ties) {
    List<Row> all = createRows(keys);
    Accumulator<Row, String> accumulator = HIGHEST.accumulator(1, ties);
    List<Map<String, List<Row>>> results = new ArrayList<>();

    for (Row row : all) {
      results.add(accumulator.result());
      accumulator.add(row);
    }

    for (int length = 0; length < all.size(); length++) {
      Map<String, List<Row>> expected = HIGHEST.top(all.subList(0, length), 1, ties);
      assertThat(Calls.getEntries(results.get(length))).isEqualTo(Calls.getEntries(expected));
      for (Row row : all) {
        assertThat(results.get(length).get(row.key())).isEqualTo(expected.get(row.key()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 20, FIRST", "10, 135, LAST", "130, 135, FIRST"})
  void smallAccumulators_continueAfterMerge(int splitIndex, int end, Ties ties) {
    List<Row> all = createRows(40);
    Accumulator<Row, String> earlier = HIGHEST.accumulator(1, ties);
    Accumulator<Row, String> later = HIGHEST.accumulator(1, ties);
    earlier.addAll(all.subList(0, splitIndex));
    later.addAll(all.subList(splitIndex, end));

    earlier.merge(later);
    earlier.addAll(all.subList(end, all.size()));
    later.addAll(all.subList(end, all.size()));

    assertThat(Calls.getEntries(earlier.result()))
        .isEqualTo(Calls.getEntries(HIGHEST.top(all, 1, ties)));
    assertThat(Calls.getEntries(later.result()))
        .isEqualTo(Calls.getEntries(HIGHEST.top(all.subList(splitIndex, all.size()), 1, ties)));
  }
}
