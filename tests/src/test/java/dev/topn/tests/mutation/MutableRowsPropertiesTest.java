package dev.topn.tests.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Samples;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever a source reuses or a caller mutates, a call returns the right rows or throws. */
class MutableRowsPropertiesTest {
  static final class Row {
    @GroupBy int intKey;
    String stringKey = "";
    final List<String> listKey = new ArrayList<>();

    @OrderBy
    @OrderBy(name = "twoColumns", value = 1)
    int level;

    @OrderBy(name = "twoColumns", value = 2)
    @OrderBy(name = "text")
    String text = "";

    @OrderBy(name = "buffer")
    final StringBuilder buffer = new StringBuilder();

    /** All strings of one length have the same hash code, and the texts the same score. */
    Row fill(int key, int value) {
      intKey = key;
      stringKey = toCollidingString(key);
      listKey.clear();
      listKey.add(stringKey);
      level = value / 4;
      text = "long prefix " + toCollidingString(value);
      buffer.replace(0, buffer.length(), text);
      return this;
    }

    Row copy() {
      Row copy = new Row().fill(intKey, 0);
      copy.level = level;
      copy.text = text;
      copy.buffer.replace(0, copy.buffer.length(), text);
      return copy;
    }
  }

  private static String toCollidingString(int number) {
    return Integer.toBinaryString(number | 1 << 10)
        .substring(1)
        .replace("0", "Aa")
        .replace("1", "BB");
  }

  private static Ranking<Row, ?> createRanking(Random random) {
    Ranking<Row, Integer> base =
        Samples.pick(
            random,
            MutableRowsPropertiesTest_RowTopN.highest(),
            MutableRowsPropertiesTest_RowTopN.lowest(),
            MutableRowsPropertiesTest_RowTopN.byTwoColumns(),
            MutableRowsPropertiesTest_RowTopN.byText(),
            MutableRowsPropertiesTest_RowTopN.byBuffer());
    return Samples.<Ranking<Row, ?>>pick(
        random,
        base,
        base.parallel(),
        base.ungrouped(),
        base.groupedBy(row -> row.stringKey),
        base.groupedBy(row -> row.listKey),
        base.ungrouped().distinctBy(row -> row.stringKey));
  }

  private static Map<String, Function<Iterable<Row>, Map<?, List<Row>>>> createCalls(
      Ranking<Row, ?> ranking, int n, Ties ties) {
    return Map.of(
        "list", rows -> ranking.top(rows, n, ties),
        "collector",
            rows -> StreamSupport.stream(rows.spliterator(), false).collect(ranking.top(n, ties)),
        "groups",
            rows -> {
              Map<Object, List<Row>> top = new LinkedHashMap<>();
              ranking.groups(rows, n, ties).forEach(group -> top.put(group.key(), group.rows()));
              return top;
            },
        "merge", rows -> mergeInChunks(ranking, rows, n, ties));
  }

  private static <K> Map<K, List<Row>> mergeInChunks(
      Ranking<Row, K> ranking, Iterable<Row> rows, int n, Ties ties) {
    Accumulator<Row, K> total = ranking.accumulator(n, ties);
    for (var iterator = rows.iterator(); iterator.hasNext(); ) {
      Accumulator<Row, K> chunk = ranking.accumulator(n, ties);
      for (int count = 0; count < 50 && iterator.hasNext(); count++) {
        chunk.add(iterator.next());
      }
      total.merge(chunk);
    }
    return total.result();
  }

  /** Shows each row by the key and its rank among all values, which is all that a ranking reads. */
  private static String describe(Ranking<Row, ?> ranking, Map<?, List<Row>> result) {
    boolean readsLevelOnly = !ranking.toString().contains("rankings()");
    return result.entrySet().stream()
        .map(group ->
            group.getKey()
                + "="
                + group.getValue().stream()
                    .map(row -> ranking.key(row) + ":" + (readsLevelOnly ? row.level : row.text))
                    .toList())
        .toList()
        .toString();
  }

  @Property(tries = 1500, seed = "25")
  void pooledSource_everyCall_throwsOrReturnsTheRightRows(@ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    Ranking<Row, ?> ranking = createRanking(random);
    int n = Samples.pick(random, 1, 3, 7, 20);
    int rowCount = random.nextInt(2, 400);
    int[] keys = random.ints(rowCount, 0, Samples.pick(random, 1, 5, 100)).toArray();
    int[] values = random.ints(rowCount, 0, Samples.pick(random, 2, 1000)).toArray();
    List<Row> pool =
        Stream.generate(Row::new).limit(Samples.pick(random, 1, 2, rowCount * 9 / 10 + 1)).toList();
    Iterable<Row> pooled =
        () ->
            IntStream.range(0, rowCount)
                .mapToObj(index -> pool.get(index % pool.size()).fill(keys[index], values[index]))
                .iterator();
    List<Row> fresh =
        IntStream.range(0, rowCount)
            .mapToObj(index -> new Row().fill(keys[index], values[index]))
            .toList();
    String expected = describe(ranking, ranking.top(fresh, n, ties));

    createCalls(ranking, n, ties)
        .forEach((name, call) -> {
          assertThat(describe(ranking, call.apply(() -> fresh.stream().iterator())))
              .as(name)
              .isEqualTo(expected);
          try {
            assertThat(describe(ranking, call.apply(pooled)))
                .as("%s of %s", name, ranking)
                .isEqualTo(expected);
          } catch (IllegalStateException failure) {
            assertThat(failure).hasMessageContaining("copying()");
          }
        });
    assertThat(describe(ranking, ranking.copying(Row::copy).top(pooled, n, ties)))
        .isEqualTo(expected);
  }

  @Property(tries = 100, seed = "26")
  void poolOf1024_top3Of1500Rows_throws(@ForAll long seed) {
    Random random = new Random(seed);
    List<Row> pool = Stream.generate(Row::new).limit(1024).toList();
    Iterable<Row> rows =
        () ->
            IntStream.range(0, 1500)
                .mapToObj(
                    index -> pool.get(index % 1024).fill(random.nextInt(100), random.nextInt(1000)))
                .iterator();

    assertThatIllegalStateException()
        .isThrownBy(() -> MutableRowsPropertiesTest_RowTopN.top(rows, 3))
        .withMessageContaining("copying()");
  }

  @Property(tries = 300, seed = "27")
  void accumulator_retainedRowMutated_throwsWhenItsGroupIsRead(
      @ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    Ranking<Row, Integer> ranking =
        Samples.pick(
            random,
            MutableRowsPropertiesTest_RowTopN.highest(),
            MutableRowsPropertiesTest_RowTopN.byText(),
            MutableRowsPropertiesTest_RowTopN.byBuffer());
    int n = Samples.pick(random, 1, 3, 7, 20);
    List<Row> rows =
        IntStream.range(0, 100)
            .mapToObj(index -> new Row().fill(index % 2, random.nextInt(500)))
            .toList();
    Accumulator<Row, Integer> accumulator = ranking.accumulator(n, ties);
    accumulator.addAll(rows);
    List<Row> retained = accumulator.get(0);
    Row mutated = retained.get(random.nextInt(retained.size()));
    if (random.nextBoolean()) {
      mutated.intKey = 1;
    } else {
      mutated.fill(0, 999);
    }

    for (Runnable read :
        List.<Runnable>of(() -> accumulator.get(0), accumulator::result, accumulator::rows)) {
      assertThatIllegalStateException().isThrownBy(read::run).withMessageContaining("copying()");
    }
    assertThat(accumulator.get(1))
        .isEqualTo(
            ranking
                .top(
                    rows.stream().filter(row -> row.intKey == 1 && !row.equals(mutated)).toList(),
                    n,
                    ties)
                .get(1));
  }

  @Example
  void accumulator_unrankedMemberMutated_doesNotThrow() {
    Row row = new Row().fill(1, 8);
    var accumulator =
        MutableRowsPropertiesTest_RowTopN.highest().ungrouped().accumulator(1, Ties.FIRST);
    accumulator.add(row);
    row.fill(2, 9);

    assertThat(accumulator.get(null)).containsExactly(row);
  }

  @Example
  void comparatorRanking_retainedRowsOutOfOrder_throws() {
    List<Row> rows = List.of(new Row().fill(0, 40), new Row().fill(0, 20));
    var accumulator =
        Ranking.of(Comparator.comparingInt((Row row) -> row.level)).accumulator(2, Ties.FIRST);
    accumulator.addAll(rows);
    rows.getLast().fill(0, 80);

    assertThatIllegalStateException()
        .isThrownBy(accumulator::result)
        .withMessageContaining("copying()");
  }

  record Tagged(@OrderBy int value, List<String> tags) {}

  @Example
  void keyFunction_mutableMemberOfRecordWithFixedOrder_isChecked() {
    Tagged row = new Tagged(1, new ArrayList<>(List.of("a")));
    var accumulator =
        MutableRowsPropertiesTest_TaggedTopN.highest()
            .groupedBy(each -> each.tags().getFirst())
            .accumulator(1, Ties.FIRST);
    accumulator.add(row);
    row.tags().set(0, "b");

    assertThatIllegalStateException().isThrownBy(() -> accumulator.get("a"));
  }
}
