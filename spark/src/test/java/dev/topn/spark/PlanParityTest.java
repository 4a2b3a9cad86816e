package dev.topn.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.row_number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SortExec;
import org.apache.spark.sql.execution.datasources.v2.BatchScanExec;
import org.apache.spark.sql.execution.exchange.ShuffleExchangeExec;
import org.apache.spark.sql.expressions.Window;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A query over {@code select} has the rows and the plan properties of that query over a window. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
public class PlanParityTest {
  public record Change(@GroupBy long id, @OrderBy long version) {}

  @TempDir static Path directory;

  @Parameter boolean isAdaptive;

  private SparkSession spark;

  /** What a query returned, and what its plan did. */
  private record Execution(
      List<String> rows, int shuffleCount, int sortCount, List<String> scans) {}

  @BeforeAll
  static void writeTables() {
    SparkSession spark = TestSpark.getSession();
    Dataset<Row> changes =
        spark
            .range(0, 200, 1, 2)
            .selectExpr(
                "id % 10 id",
                "id * 37 % 211 version",
                "concat('r', id % 3) region",
                "named_struct('a', id, 'b', -id) detail");
    changes.write().mode("overwrite").parquet(directory.resolve("plain").toString());
    changes
        .write()
        .mode("overwrite")
        .partitionBy("id")
        .parquet(directory.resolve("partitioned").toString());
    changes
        .write()
        .mode("overwrite")
        .bucketBy(3, "id")
        .option("path", directory.resolve("bucketed").toString())
        .saveAsTable("bucketed_changes");
  }

  @BeforeEach
  void createSession() {
    spark =
        TestSpark.createSession(
            "spark.sql.adaptive.enabled",
            String.valueOf(isAdaptive),
            "spark.sql.autoBroadcastJoinThreshold",
            "-1");
  }

  private Dataset<Row> readTable(String name) {
    return spark.read().parquet(directory.resolve(name).toString());
  }

  private static Dataset<Row> select(Dataset<Row> input) {
    return SparkTopN.select(input, Change.class, PlanParityTest_ChangeTopN.highest(), 2);
  }

  private static Dataset<Row> filterWindow(Dataset<Row> input) {
    return input
        .withColumn("n", row_number().over(Window.partitionBy("id").orderBy(col("version").desc())))
        .where("n <= 2")
        .drop("n");
  }

  private static Execution execute(Dataset<Row> query) {
    List<String> rows = TestSpark.collectSorted(query);
    Stream<String> v1Scans =
        TestSpark.findOperators(query, FileSourceScanExec.class).stream()
            .map(scan ->
                "%s %s %s"
                    .formatted(
                        scan.metadata().apply("PushedFilters"),
                        scan.metadata().apply("ReadSchema"),
                        scan.longMetric("numOutputRows").value()));
    Stream<String> v2Scans =
        TestSpark.findOperators(query, BatchScanExec.class).stream()
            .map(scan -> scan.scan().description().replaceAll("(?s).*(PushedFilters)", "$1"));
    return new Execution(
        rows,
        TestSpark.findOperators(query, ShuffleExchangeExec.class).size(),
        TestSpark.findOperators(query, SortExec.class).size(),
        Stream.concat(v1Scans, v2Scans).toList());
  }

  /** Compares a query over both plans, and returns its execution over {@code select}. */
  private static Execution assertParity(Dataset<Row> input, UnaryOperator<Dataset<Row>> query) {
    Execution expected = execute(query.apply(filterWindow(input)));
    Execution actual = execute(query.apply(select(input)));

    assertThat(actual.rows()).isNotEmpty().isEqualTo(expected.rows());
    assertThat(actual.scans()).isNotEmpty().isEqualTo(expected.scans());
    assertThat(actual.shuffleCount()).isEqualTo(expected.shuffleCount());
    assertThat(actual.sortCount()).isLessThanOrEqualTo(expected.sortCount());
    return actual;
  }

  @Test
  void drop_inputColumn_dropsIt() {
    Dataset<Row> input = readTable("plain");

    assertParity(input, top -> top.drop(input.col("region")));
    assertThat(select(input).drop(input.col("region")).columns()).doesNotContain("region");
  }

  @Test
  void select_inputColumnQualifiedNameOrMetadata_resolves() {
    Dataset<Row> input = readTable("plain");

    assertParity(input, top -> top.select(input.col("id")));
    assertParity(input.as("t"), top -> top.select("t.id", "t.region"));
    assertParity(input, top -> top.select("version", "_metadata.file_name"));
  }

  @Test
  void shuffle_inputClusteredByKey_isReused() {
    assertThat(assertParity(spark.table("bucketed_changes"), top -> top).shuffleCount()).isZero();
    assertThat(assertParity(readTable("plain").repartition(col("id")), top -> top).shuffleCount())
        .isOne();
  }

  @Test
  void shuffle_laterJoinOrAggregateOnKey_isReused() {
    Dataset<Row> input = readTable("plain");

    assertThat(assertParity(input, top -> top.join(spark.range(5), "id")).shuffleCount())
        .isEqualTo(2);
    assertThat(assertParity(input, top -> top.groupBy("id").sum("version")).shuffleCount()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", ""})
  void scan_laterFilterAndProjection_arePushedDown(String v1Sources) {
    spark.conf().set("spark.sql.sources.useV1SourceList", v1Sources);

    Execution execution =
        assertParity(
            readTable("plain"), top -> top.where("id = 3 AND version > 5").select("detail.a"));

    assertThat(execution.scans().getFirst())
        .contains("EqualTo(id,3)", "detail:struct<a:bigint>")
        .doesNotContain("GreaterThan", "region");
  }

  @Test
  void scan_laterJoinWithSelectiveTable_isPrunedDynamically() {
    Dataset<Row> input = readTable("plain");
    Dataset<Row> dimension =
        spark.range(10).selectExpr("id", "id * id square").where("square LIKE '4%'");
    Dataset<Row> typed =
        spark.read().schema(input.schema()).parquet(directory.resolve("partitioned").toString());

    Execution execution = assertParity(typed, top -> top.join(dimension.hint("broadcast"), "id"));

    assertThat(execution.scans().getFirst()).as("the rows of two partitions").endsWith(" 40");
  }

  @Test
  void scan_resultInJoin_prunesFactTableDynamically() {
    Dataset<Row> input = readTable("plain");
    Dataset<Row> facts =
        spark.read().schema(input.schema()).parquet(directory.resolve("partitioned").toString());
    Dataset<Row> top = select(input).where("version > 208").hint("broadcast");

    Execution execution = execute(facts.select("id", "region").join(top, "id"));

    assertThat(execution.rows()).hasSize(40);
    assertThat(execution.scans().getFirst()).as("the rows of two partitions").endsWith(" 40");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM range(300) WHERE id IN (SELECT version FROM top)",
        "SELECT sum(id + (SELECT min(version) FROM top)) FROM range(3)",
        "SELECT * FROM range(3) a JOIN range(300) b ON a.id + (SELECT min(version) FROM top) = b.id",
        "SELECT * FROM range(3) r, LATERAL (SELECT max(version) FROM top WHERE top.id = r.id)",
        "SELECT * FROM range(3) r, LATERAL (SELECT version FROM top WHERE top.id < r.id)",
        "SELECT a.version, b.version FROM top a JOIN top b USING (id)"
      })
  void sql_resultInSubqueryOrSelfJoin_equalsWindow(String query) {
    filterWindow(readTable("plain")).createOrReplaceTempView("top");
    List<String> expected = TestSpark.collectSorted(spark.sql(query));
    select(readTable("plain")).createOrReplaceTempView("top");

    assertThat(TestSpark.collectSorted(spark.sql(query))).isNotEmpty().isEqualTo(expected);
  }

  @Test
  void union_differentRankings_reusesNoExchange() {
    Dataset<Row> input = readTable("plain");
    Dataset<Row> lowest =
        SparkTopN.select(input, Change.class, PlanParityTest_ChangeTopN.lowest(), 2);

    assertThat(select(input).union(lowest).distinct().count()).isEqualTo(40);
  }
}
