package dev.topn.benchmarks.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.dense_rank;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.rank;
import static org.apache.spark.sql.functions.row_number;

import com.google.common.collect.Iterators;
import dev.topn.benchmarks.spark.Rows.Reading;
import dev.topn.benchmarks.spark.Rows.Version;
import dev.topn.benchmarks.spark.Rows.Wide;
import dev.topn.runtime.Ties;
import dev.topn.spark.RecordEncoders;
import dev.topn.spark.SparkTopN;
import java.io.Serializable;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.KeyValueGroupedDataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;

/** Ways to find the {@code n} rows of each {@code k} with the greatest {@code v}. */
record Plans(int n) implements Serializable {
  private static final Encoder<Reading> READINGS = RecordEncoders.of(Reading.class);
  private static final WindowSpec BEST_FIRST = Window.partitionBy("k").orderBy(col("v").desc());

  Dataset<?> select(Dataset<Row> rows) {
    return SparkTopN.select(rows.as(READINGS), Rows_ReadingTopN.highest(), n);
  }

  Dataset<?> selectByTwoColumns(Dataset<Row> rows) {
    return SparkTopN.select(rows, Version.class, Rows_VersionTopN.highest(), n);
  }

  Dataset<?> selectWhole(Dataset<Row> rows) {
    return SparkTopN.select(rows.as(RecordEncoders.of(Wide.class)), Rows_WideTopN.highest(), n);
  }

  Dataset<?> window(Dataset<Row> rows) {
    return rows.withColumn("row_number", row_number().over(BEST_FIRST))
        .filter(col("row_number").leq(n))
        .drop("row_number");
  }

  Dataset<?> maxBy(Dataset<Row> rows) {
    return rows.groupBy("k")
        .agg(expr("max_by(struct(*), v, " + n + ")").as("best"))
        .selectExpr("inline(best)");
  }

  Dataset<?> rankRows(Dataset<Row> rows) {
    return SparkTopN.rank(rows.as(READINGS), Rows_ReadingTopN.highest(), n);
  }

  Dataset<?> rankByWindow(Dataset<Row> rows) {
    return rows.select(
            col("*"),
            row_number().over(BEST_FIRST).as("row_number"),
            rank().over(BEST_FIRST),
            dense_rank().over(BEST_FIRST))
        .filter(col("row_number").leq(n));
  }

  Dataset<?> column(Dataset<Row> rows) {
    return rows.groupBy("k")
        .agg(SparkTopN.column(Rows_ReadingTopN.highest(), n, Ties.FIRST, READINGS).as("best"))
        .selectExpr("inline(best)");
  }

  Dataset<?> aggregator(Dataset<Row> rows) {
    return byKey(rows)
        .agg(SparkTopN.aggregator(Rows_ReadingTopN.highest(), n, READINGS).toColumn())
        .toDF("key", "best")
        .selectExpr("inline(best)");
  }

  Dataset<?> sortedGroups(Dataset<Row> rows) {
    FlatMapGroupsFunction<Integer, Reading, Reading> best =
        (key, sorted) -> Iterators.limit(sorted, n);
    return byKey(rows).flatMapSortedGroups(new Column[] {col("v").desc()}, best, READINGS);
  }

  private static KeyValueGroupedDataset<Integer, Reading> byKey(Dataset<Row> rows) {
    return rows.as(READINGS).groupByKey((MapFunction<Reading, Integer>) Reading::k, Encoders.INT());
  }

  /** Joins on {@code k} with a table that is not broadcast. */
  static Dataset<?> joinWithIds(Dataset<?> rows, int idCount) {
    return rows.join(
        rows.sparkSession()
            .range(0, idCount, 1, 2)
            .selectExpr("int(id) k", "id * 2 total")
            .hint("merge"),
        "k");
  }
}
