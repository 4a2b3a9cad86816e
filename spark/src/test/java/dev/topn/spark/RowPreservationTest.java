package dev.topn.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.row_number;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.types.MetadataBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The result has the input's own rows and schema, however the objects would convert them. */
public class RowPreservationTest {
  public record Stocked(
      @GroupBy long k,
      @OrderBy long v,
      boolean sold,
      byte shelf,
      short row,
      int stock,
      long code,
      float weight,
      double price) {}

  record HiddenStock(@GroupBy long k, @OrderBy long v, int stock) {}

  public record Sized(@GroupBy long k, @OrderBy long v, char size) {}

  public record Version(@GroupBy long k, @OrderBy long v) {}

  public record Pair(long a, long b) {}

  public record Nested(Map<String, Pair> m, Pair p, @GroupBy long k, @OrderBy long v) {}

  public record Priced(@GroupBy BigDecimal price, @OrderBy long v) {}

  public static class VersionBean {
    @GroupBy private long k;
    @OrderBy private BigDecimal v;

    public long getK() {
      return k;
    }

    public void setK(long k) {
      this.k = k;
    }

    public BigDecimal getV() {
      return v;
    }

    public void setV(BigDecimal v) {
      this.v = v;
    }
  }

  interface FirstTwo {
    @GroupBy
    static long key(Row row) {
      return row.getLong(0);
    }

    @OrderBy
    static long value(Row row) {
      return row.getLong(1);
    }
  }

  private static final List<String> VALUES =
      List.of(
          "int(id)",
          "id % 2 = 0",
          "float(id / 3)",
          "concat('é', id)",
          "unhex(hex(id * 255))",
          "CAST(id / 7 AS DECIMAL(10, 2))",
          "CAST(id / 7 AS DECIMAL(38, 30))",
          "date_add(DATE'1582-10-01', int(id))",
          "timestamp_micros(id * 1000003)",
          "CAST(timestamp_micros(id) AS TIMESTAMP_NTZ)",
          "make_dt_interval(int(id))");

  private final SparkSession spark = TestSpark.getSession();

  private static String createRandomExpression(Random random, int depth) {
    String value =
        switch (random.nextInt(depth == 0 ? 4 : 7)) {
          case 0 -> "parse_json(concat('{\"a\": [', id, ']}'))";
          case 4 -> "array(%s)".formatted(createRandomExpression(random, depth - 1));
          case 5 -> "map(string(id), %s)".formatted(createRandomExpression(random, depth - 1));
          case 6 ->
              "named_struct('x', %s, 'a.b', %s)"
                  .formatted(
                      createRandomExpression(random, depth - 1),
                      createRandomExpression(random, depth - 1));
          default -> VALUES.get(random.nextInt(VALUES.size()));
        };
    return random.nextInt(3) == 0 ? "if(id % 3 = 0, NULL, " + value + ")" : value;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void selectAndRank_randomSchema_equalWindow(long seed) {
    Random random = new Random(seed);
    List<Column> columns =
        new ArrayList<>(List.of(expr("id % 5").as("k"), expr("id * 37 % 61").as("v")));
    for (int remaining = 3 + random.nextInt(6); remaining > 0; remaining--) {
      columns.add(
          expr(createRandomExpression(random, 2))
              .as(
                  List.of("name", "NAME", "a.b", "`", "row", "c0").get(random.nextInt(6)),
                  new MetadataBuilder().putLong("number", remaining).build()));
    }
    Dataset<Row> table = spark.range(0, 60, 1, 3).select(columns.toArray(Column[]::new));
    Dataset<Row> expected =
        table
            .withColumn(
                "number", row_number().over(Window.partitionBy("k").orderBy(col("v").desc())))
            .where("number <= 2");

    Dataset<Row> ranked =
        switch ((int) seed % 4) {
          case 0 -> SparkTopN.rank(table, RowPreservationTest_FirstTwoTopN.highest(), 2);
          case 1 ->
              SparkTopN.rank(table, Version.class, RowPreservationTest_VersionTopN.highest(), 2);
          case 2 ->
              SparkTopN.rank(
                  table.as(RecordEncoders.of(Version.class)),
                  RowPreservationTest_VersionTopN.highest(),
                  2);
          default ->
              SparkTopN.rank(
                  table.as(Encoders.bean(VersionBean.class)),
                  RowPreservationTest_VersionBeanTopN.highest(),
                  2);
        };
    Dataset<Row> selected =
        SparkTopN.select(
            table, VersionBean.class, RowPreservationTest_VersionBeanTopN.highest(), 2);

    assertThat(selected.schema()).isEqualTo(table.schema());
    assertThat(ranked.drop("row_number", "rank", "dense_rank").schema()).isEqualTo(table.schema());
    assertThat(toSortedJson(selected)).hasSize(10).isEqualTo(toSortedJson(expected.drop("number")));
    assertThat(toSortedJson(ranked.drop("rank", "dense_rank"))).isEqualTo(toSortedJson(expected));
  }

  private static List<String> toSortedJson(Dataset<Row> rows) {
    return rows
        .toDF(
            IntStream.range(0, rows.columns().length)
                .mapToObj(index -> "p" + index)
                .toArray(String[]::new))
        .select(to_json(struct(col("*"))))
        .as(Encoders.STRING())
        .collectAsList()
        .stream()
        .sorted()
        .toList();
  }

  @Test
  void rank_duplicateColumnNames_preservesValues() {
    Dataset<Row> joined =
        spark.sql("SELECT 1L k, 2L v, 'tea' name").join(spark.sql("SELECT 1L k, 'cup' name"), "k");

    assertThat(SparkTopN.rank(joined, RowPreservationTest_FirstTwoTopN.highest(), 1).first())
        .hasToString("[1,2,tea,cup,1,1,1]");
  }

  @Test
  void select_nullInUnrankedPrimitive_isPreserved() {
    Dataset<Row> rows =
        spark.sql(
            "SELECT 1L k, id v, true sold, 3Y shelf, 4S row, 'L' size, int(NULL) stock, 5L code,"
                + " 6F weight, 7D price FROM range(3)");

    assertThat(
            List.of(
                SparkTopN.select(rows, Stocked.class, RowPreservationTest_StockedTopN.highest(), 1),
                SparkTopN.select(
                    rows, HiddenStock.class, RowPreservationTest_HiddenStockTopN.highest(), 1)))
        .map(best -> best.first().toString())
        .containsOnly("[1,2,true,3,4,L,null,5,6.0,7.0]");
  }

  @Test
  void select_unrankedChar_isPreserved() {
    Dataset<Row> rows = spark.sql("SELECT 1L k, id v, 'L' size FROM range(3)");

    assertThat(
            SparkTopN.select(rows, Sized.class, RowPreservationTest_SizedTopN.highest(), 1).first())
        .hasToString("[1,2,L]");
  }

  @Test
  void rank_laterNestedProjection_returnsRequestedFields() {
    Dataset<Nested> rows =
        spark.createDataset(
            List.of(new Nested(Map.of("x", new Pair(1, 2)), new Pair(3, 4), 5, 6)),
            RecordEncoders.of(Nested.class));

    assertThat(
            SparkTopN.rank(rows, RowPreservationTest_NestedTopN.highest(), 1)
                .select("m", "p.b", "v")
                .first()
                .json())
        .isEqualTo("{\"m\":{\"x\":{\"a\":1,\"b\":2}},\"b\":4,\"v\":6}");
  }

  @Test
  void select_appendedToSource_keepsSchema(@TempDir Path directory) {
    String path = directory.resolve("prices").toString();
    spark
        .sql("SELECT CAST(1.25 AS DECIMAL(10, 2)) price, id v, 'kept' note FROM range(2)")
        .write()
        .parquet(path);
    Dataset<Priced> source = spark.read().parquet(path).as(RecordEncoders.of(Priced.class));

    SparkTopN.select(source, RowPreservationTest_PricedTopN.highest(), 1)
        .write()
        .mode("append")
        .parquet(path);

    assertThat(spark.read().parquet(path).collectAsList())
        .map(Row::toString)
        .containsExactlyInAnyOrder("[1.25,0,kept]", "[1.25,1,kept]", "[1.25,1,kept]");
  }

  @Test
  void select_valuesWithNoJavaEquivalent_arePreserved() {
    Dataset<Row> rows = spark.sql("SELECT 1L k, 2L v, DATE'1582-10-10' d, string(X'61FF62') s");

    assertThat(
            SparkTopN.select(rows, RowPreservationTest_FirstTwoTopN.highest(), 1)
                .selectExpr("string(d)", "hex(s)")
                .first())
        .hasToString("[1582-10-10,61FF62]");
  }

  @Test
  void select_beanWithWideDecimal_ranksByFullValue() {
    Dataset<VersionBean> beans =
        TestSpark.createSession("spark.sql.ansi.enabled", "false")
            .range(0, 2, 1, 2)
            .selectExpr("0L k", "CAST(if(id = 0, '5', '1E21') AS DECIMAL(38, 0)) v")
            .as(Encoders.bean(VersionBean.class));

    assertThat(
            SparkTopN.select(beans, RowPreservationTest_VersionBeanTopN.highest(), 1)
                .first()
                .getV())
        .isEqualByComparingTo("1E21");
  }

  @Test
  void select_afterTypedMap_groupsByStoredValue() {
    MapFunction<Long, Priced> withScale =
        id -> new Priced(new BigDecimal(2).setScale(id.intValue()), id);

    assertThat(
            SparkTopN.select(
                    spark.range(0, 3, 1, 1).map(withScale, RecordEncoders.of(Priced.class)),
                    RowPreservationTest_PricedTopN.highest(),
                    1)
                .collectAsList())
        .map(Priced::v)
        .containsExactly(2L);
  }

  @Test
  void select_reusedBeanInstance_returnsTopRows() {
    MapPartitionsFunction<Long, VersionBean> reuseInstance =
        ids -> {
          VersionBean bean = new VersionBean();
          return IntStream.of(5, 9, 7, 1)
              .mapToObj(value -> {
                bean.setV(BigDecimal.valueOf(value));
                return bean;
              })
              .iterator();
        };
    Dataset<VersionBean> beans =
        spark.range(0, 1, 1, 1).mapPartitions(reuseInstance, Encoders.bean(VersionBean.class));

    assertThat(
            SparkTopN.select(beans, RowPreservationTest_VersionBeanTopN.highest(), 2)
                .collectAsList())
        .map(bean -> bean.getV().intValue())
        .containsExactlyInAnyOrder(9, 7);
  }

  @Test
  void select_afterFilterAndProjection_pushesThemDownAndStartsNoJob(@TempDir Path directory)
      throws Exception {
    String path = directory.resolve("table").toString();
    spark.range(20).selectExpr("id % 2 k", "id v", "id unused").write().parquet(path);
    Dataset<Row> shuffled = spark.read().parquet(path).where("v < 10").select("k", "v").distinct();
    List<Dataset<Row>> best = new ArrayList<>();

    assertThat(
            TestSpark.countShuffledRows(() ->
                best.add(
                    SparkTopN.select(
                        shuffled, Version.class, RowPreservationTest_VersionTopN.highest(), 1))))
        .isZero();
    assertThat(best.get(0).queryExecution().executedPlan().toString())
        .contains("LessThan(v,10)", "ReadSchema: struct<k:bigint,v:bigint>");
    assertThat(
            best.get(0)
                .as("a")
                .join(best.get(0).as("b"), col("a.v").lt(col("b.v")))
                .collectAsList())
        .hasToString("[[0,8,1,9]]");
  }
}
