package dev.topn.spark;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.row_number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.spark.internal.execution.PartialTopNExec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.SortExec;
import org.apache.spark.sql.execution.exchange.ShuffleExchangeExec;
import org.apache.spark.sql.execution.streaming.runtime.StreamingQueryWrapper;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which queries the extension changes, and that it changes none of their rows. */
class ExtensionTest {
  private static final SparkSession SPARK = TestSpark.createIsolatedSession(new TopNExtensions());

  private final SparkSession spark = SPARK.newSession();

  ExtensionTest() {
    spark
        .range(0, 3000, 1, 3)
        .selectExpr(
            "id",
            "id % 2 k",
            "id * 7 % 10 v",
            "element_at(array(0D, -0D, double('NaN'), -double('NaN'), NULL), int(id % 5) + 1) d",
            "element_at(array('a', 'A', 'b', 'B'), int(id div 2 % 4) + 1) COLLATE UTF8_LCASE c",
            "CAST(concat('1.', lpad(id, 20, '0')) AS DECIMAL(30, 20)) wide")
        .createOrReplaceTempView("t");
  }

  /** Runs a query without and with the extension, and returns the second. */
  static Dataset<Row> assertSameRows(SparkSession spark, String sql, boolean usesOperator) {
    spark.conf().set(TopNExtensions.ENABLED, false);
    Dataset<Row> expected = spark.sql(sql);
    assertThat(TestSpark.findOperators(expected, PartialTopNExec.class)).isEmpty();
    List<String> expectedRows = TestSpark.collectSorted(expected);
    spark.conf().set(TopNExtensions.ENABLED, true);
    Dataset<Row> actual = spark.sql(sql);

    assertThat(!TestSpark.findOperators(actual, PartialTopNExec.class).isEmpty())
        .as("PartialTopN is in the plan of %s", sql)
        .isEqualTo(usesOperator);
    assertThat(TestSpark.collectSorted(actual)).as("%s", sql).isEqualTo(expectedRows);
    return actual;
  }

  private static long sumMetric(Dataset<Row> query, String name) {
    return TestSpark.findOperators(query, PartialTopNExec.class).stream()
        .mapToLong(operator -> operator.longMetric(name).value())
        .sum();
  }

  private static String filterWindow(String functions, String condition) {
    return "SELECT * FROM (SELECT *, %s FROM t) WHERE %s".formatted(functions, condition);
  }

  static Stream<String> topNQueries() {
    return Stream.of(
        filterWindow(
            "row_number() OVER (PARTITION BY k ORDER BY v DESC, id) n", "n BETWEEN 2 AND 3"),
        filterWindow("dense_rank() OVER (PARTITION BY k ORDER BY v) n", "n = 1"),
        filterWindow("rank() OVER (ORDER BY v) n", "n <= 2"),
        filterWindow("rank() OVER (PARTITION BY k ORDER BY wide DESC) n", "n <= 2"),
        filterWindow("rank() OVER (PARTITION BY d, array(d), struct(d) ORDER BY v) n", "n = 1"),
        filterWindow("dense_rank() OVER (ORDER BY d NULLS LAST, struct(array(d))) n", "n = 1"),
        filterWindow("rank() OVER (PARTITION BY c ORDER BY id) n", "n <= 2"),
        filterWindow("rank() OVER (PARTITION BY k ORDER BY c DESC) n", "n = 1"),
        filterWindow("rank() OVER (PARTITION BY 'x' ORDER BY v) n", "n = 1"),
        filterWindow("max(v) OVER (PARTITION BY k) m", "v = m AND id > 10"),
        filterWindow("min(v - k) OVER () m", "m = v - k"),
        "SELECT count(*) FROM (%s)"
            .formatted(filterWindow("row_number() OVER (PARTITION BY k ORDER BY v) n", "n < 9")),
        "SELECT k, max_by(string(id), wide), max_by(c, wide) FROM t GROUP BY k",
        "SELECT d, min(struct(v, id)) FROM t GROUP BY d");
  }

  @ParameterizedTest
  @MethodSource("topNQueries")
  void query_topN_removesRowsAndKeepsResult(String sql) {
    Dataset<Row> query = assertSameRows(spark, sql, true);

    assertThat(sumMetric(query, "numInputRows")).isEqualTo(3000);
    assertThat(sumMetric(query, "numOutputRows")).isBetween(1L, 1500L);
  }

  static Stream<String> queriesThatReadOtherRows() {
    String window = "OVER (PARTITION BY k ORDER BY v, id%s)";
    String rank = "rank() " + window.formatted("") + " n, ";
    return Stream.of(
        filterWindow(rank + "lead(id) " + window.formatted(""), "n <= 2"),
        filterWindow(rank + "ntile(1000) " + window.formatted(""), "n <= 2"),
        filterWindow(rank + "percent_rank() " + window.formatted(""), "n <= 2"),
        filterWindow(
            rank + "sum(id) " + window.formatted(" ROWS BETWEEN CURRENT ROW AND 1 FOLLOWING"),
            "n <= 2"),
        filterWindow(rank + "count(*) OVER (PARTITION BY k)", "n <= 2"),
        filterWindow(rank + "0", "n <= 2 OR id = 2999"),
        filterWindow("rank() OVER (PARTITION BY k ORDER BY rand(1)) n", "n <= 2"),
        filterWindow("max(v) OVER (PARTITION BY k) m", "rand(1) < 0.5 AND v = m"),
        filterWindow("max(v) OVER (PARTITION BY k) m", "id = m"),
        filterWindow("max(v) OVER (PARTITION BY k) m, min(v) OVER (PARTITION BY k)", "v = m"),
        filterWindow("max(v) OVER (PARTITION BY k ORDER BY id) m", "v = m"),
        "SELECT k, max_by(string(id), wide), min_by(string(id), wide) FROM t GROUP BY k",
        "SELECT k, max_by(string(id), wide) FILTER (WHERE v = 3) FROM t GROUP BY k",
        "SELECT lower(c), max_by(string(id), wide) FROM t GROUP BY c",
        "SELECT k, max_by(id, v * 3000 + id) FROM t GROUP BY k");
  }

  @ParameterizedTest
  @MethodSource("queriesThatReadOtherRows")
  void query_notProvablyTopNOrHashAggregate_isUnchanged(String sql) {
    assertSameRows(spark, sql, false);
  }

  @Test
  void query_limitAboveSparkThreshold_removesRows() {
    spark.range(0, 9000, 1, 1).selectExpr("id", "id % 2 k").createOrReplaceTempView("t");
    String sql =
        filterWindow("row_number() OVER (PARTITION BY k ORDER BY hash(id), id) n", "n <= 1001");

    assertThat(sumMetric(assertSameRows(spark, sql, true), "numOutputRows")).isEqualTo(2002);
  }

  @Test
  void query_everyRowTies_keepsAll() {
    assertSameRows(spark, filterWindow("rank() OVER (PARTITION BY k ORDER BY k) n", "n = 1"), true);
    assertSameRows(
        spark, filterWindow("dense_rank() OVER (PARTITION BY k ORDER BY 'x') n", "n = 1"), true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void query_subqueriesThatDifferInRankFunction_reuseNoExchange(String isAdaptive) {
    spark.conf().set("spark.sql.adaptive.enabled", isAdaptive);
    String sql =
        Stream.of("row_number", "rank", "dense_rank")
            .map(function ->
                "SELECT k, v FROM (%s)"
                    .formatted(
                        filterWindow(function + "() OVER (PARTITION BY k ORDER BY v) n", "n <= 2")))
            .collect(joining(" UNION ALL "));

    assertSameRows(spark, sql, true);
    spark.conf().set("spark.sql.optimizer.windowGroupLimitThreshold", -1);
    assertSameRows(spark, sql, true);
  }

  /** In one partition, Spark's choice among ties is repeatable. */
  @ParameterizedTest
  @ValueSource(strings = {"0", "2k"})
  void query_tiesInOnePartition_keepsSparksChoice(String taskMemory) {
    spark.conf().set(SparkTopN.TASK_MEMORY, taskMemory);
    spark.table("t").coalesce(1).localCheckpoint().createOrReplaceTempView("t");

    assertSameRows(
        spark,
        filterWindow("row_number() OVER (PARTITION BY id % 99 ORDER BY c) n", "n <= 2"),
        true);
    assertSameRows(spark, "SELECT max_by(string(id), v) FROM t GROUP BY id % 99", true);
    assertSameRows(spark, "SELECT min(c) FROM t GROUP BY id % 99", true);
  }

  @Test
  void query_distinctKeys_bypassesTable() {
    spark.conf().set(SparkTopN.TASK_MEMORY, "20k");
    Dataset<Row> query =
        assertSameRows(
            spark, filterWindow("row_number() OVER (PARTITION BY id ORDER BY v) n", "n = 1"), true);

    assertThat(sumMetric(query, "numBypassedRows")).isGreaterThan(2500);
  }

  @ParameterizedTest
  @CsvSource({"id % 1000, 0, 1", "id % 1000, id, 2000", "id div 2, id, 1"})
  void query_repeatedKeysButFewRowsRemoved_bypassesEarly(String key, String value, int n) {
    spark
        .range(0, 600_000, 1, 1)
        .selectExpr(key + " k", value + " * id v")
        .createOrReplaceTempView("t");
    Dataset<Row> query =
        spark
            .sql(filterWindow("rank() OVER (PARTITION BY k ORDER BY v) n", "n <= " + n))
            .selectExpr("max(n)");
    query.collect();

    assertThat(sumMetric(query, "numBypassedRows")).isGreaterThan(300_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void query_inputFromSortMergeJoin_addsNoSortOrShuffle(String isAdaptive) {
    spark.conf().set("spark.sql.adaptive.enabled", isAdaptive);
    spark.conf().set(SparkTopN.TASK_MEMORY, "8k");
    String sql =
        "SELECT /*+ MERGE(r) */ t.id, max_by(string(r.id), r.id) FROM t JOIN range(9000) r ON t.id = r.id div 3 GROUP BY t.id";

    Dataset<Row> query = assertSameRows(spark, sql, true);

    assertThat(TestSpark.findOperators(query, SortExec.class)).hasSize(2);
    assertThat(TestSpark.findOperators(query, ShuffleExchangeExec.class)).hasSize(2);
  }

  /**
   * Each of these generates its loop in another way, and some output several rows for one input.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id % 500 k, sum(id) v FROM t GROUP BY id % 500, id % 7",
        "SELECT id % 500 k, max(id) v FROM t GROUP BY CUBE (id % 500, id % 7)",
        "SELECT id % 500 k, v FROM t UNION ALL SELECT id % 300, id FROM range(2000)",
        "SELECT id % 500 k, v FROM (SELECT * FROM t ORDER BY id LIMIT 2500 OFFSET 1)",
        "SELECT /*+ BROADCAST(r) */ t.id % 500 k, r.id v FROM t LEFT JOIN range(9) r ON t.v = r.id % 3",
        "SELECT /*+ MERGE(r) */ t.id % 500 k, r.id v FROM t FULL JOIN range(9) r ON t.v = r.id % 3 * 7",
        "SELECT /*+ SHUFFLE_HASH(r) */ t.id % 500 k, r.id v FROM t FULL JOIN range(9) r ON t.v = r.id % 3 * 7",
        "SELECT t.id % 500 k, r.id v FROM t LEFT JOIN range(4) r ON t.v < r.id"
      })
  void query_inputOperatorInSameStage_keepsResultAcrossFlushes(String input) {
    spark.conf().set(SparkTopN.TASK_MEMORY, "8k");
    String sql =
        "SELECT * FROM (SELECT *, rank() OVER (PARTITION BY k ORDER BY v DESC) n FROM (%s)) WHERE n <= 2"
            .formatted(input);

    assertThat(sumMetric(assertSameRows(spark, sql, true), "numFlushes")).isPositive();
  }

  @Test
  void dataFrame_window_usesOperator() {
    Dataset<Row> top =
        spark
            .table("t")
            .withColumn("n", row_number().over(Window.partitionBy("k").orderBy(col("id").desc())))
            .where(col("n").leq(1))
            .select("id");

    assertThat(top.queryExecution().simpleString())
        .containsPattern("PartialTopN key=\\[k#\\d+L], order=\\[id#\\d+L DESC");
    assertThat(TestSpark.collectSorted(top)).containsExactly("[2998]", "[2999]");
  }

  @Test
  void stream_maxBy_isUnchanged() throws Exception {
    StreamingQuery query =
        spark
            .readStream()
            .format("rate-micro-batch")
            .option("rowsPerBatch", 10)
            .load()
            .groupBy(expr("value % 2"))
            .agg(expr("max_by(string(value), value)"))
            .writeStream()
            .outputMode("complete")
            .format("noop")
            .trigger(Trigger.AvailableNow())
            .start();
    query.awaitTermination();

    assertThat(((StreamingQueryWrapper) query).explainInternal(false))
        .contains("SortAggregate")
        .doesNotContain("PartialTopN");
  }

  @Test
  void query_malformedEnabledSetting_throwsWithSetting() {
    spark.conf().set(TopNExtensions.ENABLED, "off");

    assertThatThrownBy(() -> spark.table("t").collect())
        .hasMessageContainingAll(TopNExtensions.ENABLED, "off");
  }
}
