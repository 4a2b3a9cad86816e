package dev.topn.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.window;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.spark.RowPreservationTest.VersionBean;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class AggregateColumnTest {
  public record Sale(@GroupBy String shop, long id, @OrderBy long cents) {}

  private static final Encoder<Sale> SALES = RecordEncoders.of(Sale.class);

  private final SparkSession spark = TestSpark.createSession("spark.sql.shuffle.partitions", "1");

  /** Has the record's columns in another order, and one more. A sale comes every minute. */
  private static Dataset<Row> createSales(Dataset<?> ids) {
    return ids.selectExpr(
        "timestamp_seconds(id * 60) at", "id * 7 % 10 cents", "id", "concat('s', id % 2) shop");
  }

  private static Dataset<Row> rankWindows(Dataset<Row> sales) {
    return sales
        .groupBy(window(col("at"), "10 minutes"), col("shop"))
        .agg(
            SparkTopN.column(AggregateColumnTest_SaleTopN.highest(), 2, Ties.FIRST, SALES)
                .as("best"))
        .selectExpr("concat_ws(' ', bigint(window.start) div 60, shop, string(best.id))");
  }

  @Test
  void column_watermarkedWindows_appendsAndEvictsState(@TempDir Path directory) throws Exception {
    String input = directory.resolve("input").toString();
    Dataset<Row> stream =
        createSales(
            spark
                .readStream()
                .schema("id long")
                .parquet(Files.createDirectory(Path.of(input)).toString()));
    StreamingQuery query =
        rankWindows(stream.withWatermark("at", "1 minute"))
            .writeStream()
            .outputMode("append")
            .format("memory")
            .queryName("windows")
            .option("checkpointLocation", directory.resolve("checkpoint").toString())
            .start();
    try {
      for (int from : List.of(0, 15)) {
        spark.range(from, from + 15, 1, 1).write().mode("append").parquet(input);
        query.processAllAvailable();
      }
      assertThat(spark.table("windows").as(Encoders.STRING()).collectAsList())
          .containsExactlyInAnyOrder(
              "0 s0 [4, 8]", "0 s1 [7, 1]", "10 s0 [14, 18]", "10 s1 [17, 11]");
      assertThat(query.lastProgress().stateOperators()[0].numRowsTotal())
          .as("the open window")
          .isEqualTo(2);
    } finally {
      query.stop();
    }
  }

  @Test
  void column_reorderedOrMissingColumns_bindsByName() {
    assertThat(rankWindows(createSales(spark.range(10))).as(Encoders.STRING()).collectAsList())
        .containsExactlyInAnyOrder("0 s0 [4, 8]", "0 s1 [7, 1]");
    assertThatThrownBy(() -> rankWindows(createSales(spark.range(10)).drop("cents")))
        .isInstanceOf(AnalysisException.class)
        .hasMessageContaining("`cents`");
  }

  @Test
  void column_distinctBy_retainsOneRowPerId() {
    Column best =
        SparkTopN.column(
            AggregateColumnTest_SaleTopN.highest().distinctBy(Sale::shop), 3, Ties.FIRST, SALES);

    assertThat(
            createSales(spark.range(0, 10, 1, 3))
                .agg(best.as("best"))
                .selectExpr("string(best.id)")
                .first()
                .getString(0))
        .isEqualTo("[7, 4]");
  }

  @Test
  void aggregator_onDataFrame_throwsAndNamesColumn() {
    Column typed =
        SparkTopN.aggregator(AggregateColumnTest_SaleTopN.highest(), 2, SALES).toColumn();

    assertThatThrownBy(() -> createSales(spark.range(2)).groupBy("shop").agg(typed).collect())
        .hasStackTraceContaining("use SparkTopN.column");
  }

  @Test
  void aggregates_decimalThatWouldRound_throw() {
    Encoder<VersionBean> beans = Encoders.bean(VersionBean.class);
    Ranking<VersionBean, Long> ranking = RowPreservationTest_VersionBeanTopN.highest();
    Dataset<Row> tiny =
        spark.sql(
            "SELECT 0L k, CAST(v AS DECIMAL(38, 20)) v FROM VALUES ('1E-20'), ('2E-20') AS t(v)");
    Column best = SparkTopN.column(ranking, 2, Ties.FIRST, beans).as("best");

    assertThatThrownBy(() ->
            tiny.as(beans)
                .groupByKey((MapFunction<VersionBean, Long>) ranking::key, Encoders.LONG())
                .agg(SparkTopN.aggregator(ranking, 2, beans).toColumn())
                .collect())
        .hasStackTraceContaining("Column v cannot hold");
    assertThatThrownBy(() -> tiny.agg(best).collect())
        .hasStackTraceContaining("Column v cannot hold");
    assertThat(
            tiny.selectExpr("k", "CAST('2E-18' AS DECIMAL(38, 20)) v")
                .agg(best)
                .selectExpr("best[0].v")
                .first()
                .getDecimal(0))
        .isEqualByComparingTo("2E-18");
  }

  public record Entry(String note, @OrderBy String name) {}

  @Test
  void column_collatedColumn_throwsOnDriverOnlyIfRanked() {
    Column best =
        SparkTopN.column(
            AggregateColumnTest_EntryTopN.highest(), 1, Ties.FIRST, RecordEncoders.of(Entry.class));
    String collated = "string(id) COLLATE UTF8_LCASE";

    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            spark
                .range(3)
                .selectExpr("'' note", collated + " name")
                .agg(best)
                .queryExecution()
                .optimizedPlan())
        .withMessageContaining("Column name is string collate UTF8_LCASE");
    assertThat(
            spark
                .range(3)
                .selectExpr(collated + " note", "string(id) name")
                .agg(best.getField("name").cast("string"))
                .first()
                .getString(0))
        .isEqualTo("[2]");
  }

  public record Offer(BigDecimal code, @OrderBy long cents) {}

  /** Above 128 groups, Spark merges buffers that it has stored with ones that it has not. */
  @Test
  void column_distinctByDecimalOfAnotherScale_retainsOneRowPerId() {
    Column best =
        SparkTopN.column(
            AggregateColumnTest_OfferTopN.highest().distinctBy(Offer::code),
            2,
            Ties.FIRST,
            RecordEncoders.of(Offer.class));
    Dataset<Row> offers =
        spark
            .range(0, 2000, 1, 1)
            .selectExpr(
                "id % 500 k",
                "CAST(if(id < 500, 1.5, 2.5) AS DECIMAL(10, 2)) code", "id div 500 cents");

    assertThat(
            TestSpark.collectSorted(
                offers
                    .groupBy("k")
                    .agg(best.getField("cents").cast("string").as("c"))
                    .groupBy("c")
                    .count()))
        .containsExactly("[[3, 0],500]");
  }

  public record Tagged(
      String name, List<String> tags, Map<String, String> notes, @OrderBy long v) {}

  @ParameterizedTest
  @ValueSource(strings = {"name", "tags", "notes"})
  void column_malformedUtf8_throwsWithColumnName(String column) {
    Column best =
        SparkTopN.column(
            AggregateColumnTest_TaggedTopN.highest(),
            1,
            Ties.FIRST,
            RecordEncoders.of(Tagged.class));
    Function<String, String> text = name -> name.equals(column) ? "string(X'4DFC')" : "'\uFFFD'";
    Dataset<Row> rows =
        spark.sql(
            "SELECT %s name, array(%s) tags, map('a', %s) notes, id v FROM range(1)"
                .formatted(text.apply("name"), text.apply("tags"), text.apply("notes")));

    assertThatThrownBy(() -> rows.agg(best).collect())
        .hasStackTraceContaining("Column " + column + " cannot hold")
        .hasStackTraceContaining("not valid UTF-8");
  }
}
