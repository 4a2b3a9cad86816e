package dev.topn.spark;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.spark.internal.execution.FinalTopNExec;
import dev.topn.spark.internal.execution.PartialTopNExec;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import scala.jdk.javaapi.CollectionConverters;

/** What the operators retain, flush and bypass, with and without whole-stage code generation. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
public class OperatorTest {
  public record Event(@GroupBy long k, @OrderBy long v, long id) {}

  @Parameter boolean isWholeStage;

  private Dataset<Row> createInput(String taskMemory, long rowCount, String key, String value) {
    return TestSpark.createSession(
            SparkTopN.TASK_MEMORY,
            taskMemory,
            "spark.sql.codegen.wholeStage",
            String.valueOf(isWholeStage))
        .range(0, rowCount, 1, 1)
        .selectExpr(key + " k", value + " v", "id");
  }

  private static Dataset<Row> selectBest(Dataset<Row> input) {
    return SparkTopN.select(input, Event.class, OperatorTest_EventTopN.highest(), 1);
  }

  /** Runs a query, and returns the metrics of its one operator of a class. */
  private static Map<String, Long> collectMetrics(
      Dataset<Row> query, Class<? extends SparkPlan> type) {
    Dataset<Row> total = query.selectExpr("bit_xor(xxhash64(*))");
    total.collect();
    return CollectionConverters.asJava(TestSpark.findOperators(total, type).getFirst().metrics())
        .entrySet()
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().value()));
  }

  private static Map<String, Long> collectPartialMetrics(Dataset<Row> input) {
    return collectMetrics(selectBest(input), PartialTopNExec.class);
  }

  @Test
  void explain_select_namesOperatorsWithKeyOrderAndLimit() {
    String arguments = "TopN key=[k], order=[highest by v], limit=1, ties=FIRST";

    assertThat(selectBest(createInput("0", 10, "id", "id")).queryExecution().simpleString())
        .contains("Partial" + arguments, "Final" + arguments);
  }

  @Test
  void explain_formattedOrAsJson_describesOperators() {
    QueryExecution execution = selectBest(createInput("0", 10, "id", "id")).queryExecution();

    assertThat(execution.explainString(ExplainMode.fromString("formatted")))
        .contains("Arguments: key=[k]");
    assertThat(execution.optimizedPlan().toJSON()).contains("RankingOrder");
    assertThat(execution.sparkPlan().toJSON()).contains("PartialTopNExec", "FinalTopNExec");
  }

  @Test
  void partial_evictedRows_doNotCountAsMemory() {
    Map<String, Long> metrics = collectPartialMetrics(createInput("1m", 100_000, "id % 100", "id"));

    assertThat(metrics)
        .containsEntry("numInputRows", 100_000L)
        .containsEntry("numOutputRows", 100L)
        .containsEntry("numFlushes", 0L)
        .containsEntry("numBypassedRows", 0L);
    assertThat(metrics.get("peakMemory")).isBetween(100 * 100L, 100 * 1000L);
  }

  @Test
  void partial_groupsExceedMemory_flushesWithinLimit() {
    Map<String, Long> metrics = collectPartialMetrics(createInput("2m", 300_000, "id div 3", "id"));

    assertThat(metrics.get("numFlushes")).isGreaterThan(5);
    assertThat(metrics.get("numBypassedRows")).isZero();
    assertThat(metrics.get("numOutputRows")).isBetween(100_000L, 100_100L);
    assertThat(metrics.get("peakMemory")).isBetween(1L << 20, (2L << 20) + 1000);
  }

  @Test
  void partial_fewLargeRows_countInFull() {
    Dataset<Row> input =
        createInput("8m", 60_000, "id div 3", "0L")
            .withColumn("payload", expr("repeat('x', if(id % 1500 = 0, 1000000, 1))"));

    assertThat(collectPartialMetrics(input).get("numFlushes")).isGreaterThanOrEqualTo(5);
  }

  @Test
  void partial_hotKeyAmongMillionsOfKeys_bypassesOthersAndReducesIt() {
    Map<String, Long> metrics =
        collectPartialMetrics(createInput("16m", 2_500_000, "if(id % 5 = 0, -1, id)", "id"));

    assertThat(metrics.get("numBypassedRows")).isGreaterThan(1_700_000);
    assertThat(metrics.get("numOutputRows")).isBetween(2_000_001L, 2_000_100L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"id % 100000", "pmod(xxhash64(id), 100000)"})
  void partial_manyGroupsThatFit_areAllRetained(String key) {
    assertThat(collectPartialMetrics(createInput("64m", 400_000, key, "id")))
        .containsEntry("numFlushes", 0L)
        .containsEntry("numBypassedRows", 0L);
  }

  @Test
  void partial_randomKeysThatCannotFit_bypassLongBeforeLimit() {
    Map<String, Long> metrics =
        collectPartialMetrics(createInput("64m", 200_000, "pmod(xxhash64(id), 1000000)", "id"));

    assertThat(metrics.get("numBypassedRows")).isGreaterThan(130_000);
    assertThat(metrics.get("peakMemory")).isLessThan(9 << 20);
  }

  @Test
  void partial_keysThatStartToRepeat_endBypass() {
    Map<String, Long> metrics =
        collectPartialMetrics(createInput("1m", 400_000, "if(id < 10000, id, id % 3000)", "id"));

    assertThat(metrics.get("numBypassedRows")).isPositive();
    assertThat(metrics.get("numOutputRows")).isLessThan(300_000);
  }

  @Test
  void partial_uncompetitiveRow_isNotEvaluatedUnderWholeStageCodegen() {
    Dataset<Row> input =
        createInput("0", 1000, "id % 10", "-id")
            .withColumn("payload", expr("if(id < 10, '', raise_error('evaluated'))"));

    assertThat(catchThrowable(() -> selectBest(input).collect()) == null).isEqualTo(isWholeStage);
  }

  @Test
  void partial_table_isReservedFromTaskMemoryManager() {
    Dataset<Row> input = createInput("64m", 100_000, "id div 3", "id");
    input
        .sparkSession()
        .udf()
        .register(
            "task_memory",
            (UDF1<Long, Long>)
                _ -> TaskContext.get().taskMemoryManager().getMemoryConsumptionForThisTask(),
            DataTypes.LongType);

    assertThat(
            selectBest(input.withColumn("v", expr("task_memory(id)")))
                .selectExpr("max(v)")
                .first()
                .getLong(0))
        .isBetween(4L << 20, 64L << 20);
  }

  @Test
  void finalPhase_hotKeyInEveryFlush_holdsFewRows() {
    Dataset<Row> input = createInput("1", 100_000, "0L", "id");

    Map<String, Long> metrics = collectMetrics(selectBest(input), FinalTopNExec.class);

    assertThat(metrics).containsEntry("numInputRows", 100_000L).containsEntry("numOutputRows", 1L);
    assertThat(metrics.get("peakMemory")).isLessThan(2 << 20);
  }

  /**
   * A generator gives several rows for each input row, so output is pending while more is added.
   */
  @ParameterizedTest
  @EnumSource
  void rank_tiesAcrossFlushesAndBypasses_equalsLocalCall(Ties ties) {
    Dataset<Row> input =
        createInput(
                "64k",
                6000,
                "pmod(xxhash64(id), if(id % 9 = 0, 3, 9000))",
                "pmod(hash(id), 5) * 1L")
            .selectExpr("k", "v", "explode(sequence(id * 3, id * 3 + int(id % 7 = 0) * 2)) id")
            .withColumn("payload", expr("repeat('x', if(k < 3, 2000, 0))"));
    Dataset<Event> events = input.as(RecordEncoders.of(Event.class));
    List<Event> rows = events.collectAsList();
    Ranking<Event, Long> highest = OperatorTest_EventTopN.highest();

    for (Ranking<Event, ?> ranking :
        List.of(
            highest,
            highest.groupedBy(event -> event.k() / 2).distinctBy(event -> event.id() % 101))) {
      assertThat(
              TestSpark.collectSorted(
                  SparkTopN.rank(events, ranking, 3, ties)
                      .select("id", "row_number", "rank", "dense_rank")))
          .isEqualTo(
              ranking.rank(rows, 3, ties).stream()
                  .map(row ->
                      "[%s,%s,%s,%s]"
                          .formatted(row.row().id(), row.rowNumber(), row.rank(), row.denseRank()))
                  .sorted()
                  .toList());
    }
  }

  @Test
  void select_malformedTaskMemory_throwsWithSetting() {
    assertThatThrownBy(() -> selectBest(createInput("lots", 10, "id", "id")).collect())
        .hasMessageContainingAll(SparkTopN.TASK_MEMORY, "lots");
  }
}
