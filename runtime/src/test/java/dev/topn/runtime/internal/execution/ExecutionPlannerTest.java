package dev.topn.runtime.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.topn.runtime.Ties;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExecutionPlannerTest {
  private record Row(int key, long value) {}

  /** A ranking that is only planned. Its traits are words of the test table. */
  private static final class PlannedRanking extends RankingDefinition<Row, Integer> {
    private final List<String> traits;

    PlannedRanking(String traits) {
      this.traits = List.of(traits.split(" "));
    }

    @Override
    public boolean isHighest() {
      return true;
    }

    @Override
    public List<Class<?>> keyTypes() {
      return List.of(traits.contains("objectKey") ? Object.class : int.class);
    }

    @Override
    public String getRowType() {
      return "Row";
    }

    @Override
    public String describeKeyColumns() {
      return traits.contains("ungrouped") ? "" : "key";
    }

    @Override
    public String describeOrderColumns() {
      return "value";
    }

    @Override
    public Integer key(Row row) {
      return row.key();
    }

    @Override
    public long computeScore(Row row) {
      return row.value();
    }

    @Override
    public int compare(Row a, Row b) {
      return Long.compare(b.value(), a.value());
    }

    @Override
    public boolean isScoreExact() {
      return !traits.contains("inexact");
    }

    @Override
    public boolean hasMutableColumns() {
      return traits.contains("mutable");
    }

    @Override
    public boolean isParallel() {
      return traits.contains("parallel");
    }

    @Override
    public boolean isDistinct() {
      return traits.contains("distinct");
    }

    @Override
    public UnaryOperator<Row> getCopier() {
      return traits.contains("copying") ? UnaryOperator.identity() : null;
    }

    @Override
    public TopNSelector<Row, Integer> createSelector(TopNSpec spec) {
      throw new AssertionError("The planner must not create a selector");
    }
  }

  private static ExecutionStrategy chooseStrategy(
      String traits, int n, Ties ties, InputKind kind, int rowCount) {
    PlannedRanking ranking = new PlannedRanking(traits);
    TopNSpec spec =
        ranking.traits.contains("incremental")
            ? TopNSpec.createIncremental(n, ties)
            : TopNSpec.of(n, ties);
    int keyCount = ranking.traits.contains("manyKeys") ? rowCount : 10;
    int sign = ranking.traits.contains("ascending") ? 1 : -1;
    return ExecutionPlanner.chooseStrategy(
        ranking,
        ranking.traits.contains("counting") ? spec.withRowCounts() : spec,
        kind,
        IntStream.range(0, rowCount).mapToObj(i -> new Row(i % keyCount, (long) sign * i)).toList(),
        ranking.traits.contains("oneThread") ? 1 : 2);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          plain,              1,  FIRST, ARRAY_LIST,   255,    SMALL_INPUT_TOP_N
          plain,              4,  LAST,  COLLECTION,   255,    SMALL_INPUT_TOP_N
          distinct,           4,  FIRST, ARRAY_LIST,   10,     SMALL_INPUT_TOP_N
          mutable,            4,  FIRST, MATERIALIZED, 10,     SMALL_INPUT_TOP_N
          plain,              4,  FIRST, ARRAY_LIST,   256,    GROUP_TABLE
          plain,              0,  FIRST, ARRAY_LIST,   10,     GROUP_TABLE
          plain,              1,  RANK,  ARRAY_LIST,   10,     GROUP_TABLE
          plain,              1,  FIRST, ITERABLE,     10,     GROUP_TABLE
          mutable,            1,  FIRST, COLLECTION,   10,     GROUP_TABLE
          copying,            1,  FIRST, ARRAY_LIST,   10,     GROUP_TABLE
          plain,              5,  FIRST, ARRAY_LIST,   128,    SMALL_INPUT_SORT
          plain,              17, FIRST, ARRAY_LIST,   128,    SMALL_INPUT_SORT
          counting,           1,  FIRST, ARRAY_LIST,   128,    SMALL_INPUT_SORT
          inexact,            16, FIRST, ARRAY_LIST,   128,    SMALL_INPUT_SORT
          inexact,            17, FIRST, ARRAY_LIST,   128,    GROUP_TABLE
          distinct,           5,  FIRST, ARRAY_LIST,   128,    GROUP_TABLE
          plain,              5,  FIRST, ARRAY_LIST,   129,    GROUP_TABLE
          ungrouped,          1,  FIRST, ARRAY_LIST,   10,     UNGROUPED
          ungrouped,          4,  LAST,  ITERABLE,     1000,   UNGROUPED
          ungrouped,          5,  FIRST, ARRAY_LIST,   1000,   GROUP_TABLE
          ungrouped,          0,  FIRST, ARRAY_LIST,   1000,   GROUP_TABLE
          ungrouped,          1,  RANK,  ARRAY_LIST,   1000,   GROUP_TABLE
          ungrouped counting, 1,  FIRST, ARRAY_LIST,   1000,   GROUP_TABLE
          ungrouped distinct, 1,  FIRST, ARRAY_LIST,   1000,   GROUP_TABLE
          ascending,          2,  FIRST, ARRAY_LIST,   65536,  REVERSE_SCAN
          ascending parallel, 2,  LAST,  ARRAY_LIST,   131072, REVERSE_SCAN
          ascending,          2,  FIRST, ARRAY_LIST,   65535,  GROUP_TABLE
          ascending,          1,  FIRST, ARRAY_LIST,   65536,  GROUP_TABLE
          ascending,          2,  RANK,  ARRAY_LIST,   65536,  GROUP_TABLE
          ascending,          2,  FIRST, ARRAY_BACKED, 65536,  GROUP_TABLE
          ascending manyKeys, 2,  FIRST, ARRAY_LIST,   65536,  GROUP_TABLE
          ascending counting, 2,  FIRST, ARRAY_LIST,   65536,  GROUP_TABLE
          ascending copying,  2,  FIRST, ARRAY_LIST,   65536,  GROUP_TABLE
          plain,              2,  FIRST, ARRAY_LIST,   131072, GROUP_TABLE
          parallel,           2,  RANK,  ARRAY_LIST,   131072, PARALLEL_SCAN
          parallel mutable,   2,  FIRST, ARRAY_BACKED, 131072, PARALLEL_SCAN
          parallel,           2,  FIRST, ARRAY_LIST,   131071, GROUP_TABLE
          parallel,           2,  FIRST, MATERIALIZED, 131072, GROUP_TABLE
          parallel oneThread, 2,  FIRST, ARRAY_LIST,   131072, GROUP_TABLE
          """)
  void chooseStrategy_listCall(
      String traits, int n, Ties ties, InputKind kind, int rowCount, ExecutionStrategy expected) {
    assertThat(chooseStrategy(traits, n, ties, kind, rowCount)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          plain,                 1,  FIRST, SMALL_STREAM_TOP_1
          objectKey,             1,  LAST,  SMALL_STREAM_TOP_1
          incremental,           1,  FIRST, SMALL_STREAM_TOP_1
          incremental objectKey, 1,  FIRST, GROUP_TABLE
          incremental inexact,   1,  FIRST, GROUP_TABLE
          plain,                 2,  FIRST, BUFFERED_STREAM_PREFIX
          plain,                 20, FIRST, BUFFERED_STREAM_PREFIX
          distinct,              1,  FIRST, BUFFERED_STREAM_PREFIX
          incremental,           2,  FIRST, GROUP_TABLE
          plain,                 1,  RANK,  GROUP_TABLE
          mutable,               1,  FIRST, GROUP_TABLE
          copying,               1,  FIRST, GROUP_TABLE
          counting,              1,  FIRST, GROUP_TABLE
          ungrouped,             4,  FIRST, UNGROUPED
          ungrouped,             5,  FIRST, GROUP_TABLE
          ungrouped incremental, 1,  FIRST, GROUP_TABLE
          """)
  void chooseStrategy_stream(String traits, int n, Ties ties, ExecutionStrategy expected) {
    assertThat(chooseStrategy(traits, n, ties, InputKind.STREAM, 0)).isEqualTo(expected);
  }

  static Stream<Arguments> createInputs() {
    List<Integer> rows = new ArrayList<>(List.of(1, 2, 3));
    List<Integer> view =
        new AbstractList<>() {
          @Override
          public Integer get(int index) {
            return index;
          }

          @Override
          public int size() {
            return 3;
          }
        };
    return Stream.of(
        arguments(rows, InputKind.ARRAY_LIST),
        arguments(Arrays.asList(1, 2), InputKind.ARRAY_LIST),
        arguments(List.of(1), InputKind.ARRAY_LIST),
        arguments(List.copyOf(rows), InputKind.ARRAY_LIST),
        arguments(Collections.synchronizedList(rows), InputKind.ARRAY_BACKED),
        arguments(rows.subList(1, 2), InputKind.ARRAY_BACKED),
        arguments(new CopyOnWriteArrayList<>(rows), InputKind.ARRAY_BACKED),
        arguments(new HashSet<>(rows), InputKind.MATERIALIZED),
        arguments(view, InputKind.COLLECTION),
        arguments(Collections.unmodifiableList(view), InputKind.COLLECTION),
        arguments((Iterable<Integer>) () -> Stream.of(1).iterator(), InputKind.ITERABLE));
  }

  @ParameterizedTest
  @MethodSource("createInputs")
  void classify_mutableRows(Iterable<Integer> rows, InputKind expected) {
    assertThat(InputKind.classify(new PlannedRanking("mutable"), rows)).isEqualTo(expected);
  }
}
