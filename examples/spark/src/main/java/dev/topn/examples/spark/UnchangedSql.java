package dev.topn.examples.spark;

import dev.topn.spark.TopNExtensions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Runs one window query with the extension off and on. */
public final class UnchangedSql {
  private static final String QUERY =
      """
      SELECT * FROM (
        SELECT *, row_number() OVER (PARTITION BY shop ORDER BY cents DESC) AS n
        FROM (SELECT id, id % 200 AS shop, xxhash64(id) AS cents FROM range(4000000))
      ) WHERE n <= 3
      """;

  void main() {
    SparkSession spark =
        LocalSpark.createBuilder()
            .config("spark.sql.extensions", "dev.topn.spark.TopNExtensions")
            .getOrCreate();
    List<Row> withoutExtension = runQuery(spark, false);
    List<Row> withExtension = runQuery(spark, true);
    IO.println("Equal rows: " + Set.copyOf(withoutExtension).equals(Set.copyOf(withExtension)));
    spark.stop();
  }

  private static List<Row> runQuery(SparkSession spark, boolean isEnabled) {
    spark.conf().set(TopNExtensions.ENABLED, isEnabled);
    // The first run compiles the plan's code, so only the second is timed.
    spark.sql(QUERY).collect();
    Dataset<Row> query = spark.sql(QUERY);
    IO.println(query.queryExecution().simpleString());
    Instant start = Instant.now();
    List<Row> rows = query.collectAsList();
    IO.println(
        "Extension %s: %s rows in %s ms%n"
            .formatted(
                isEnabled ? "on" : "off",
                rows.size(),
                Duration.between(start, Instant.now()).toMillis()));
    return rows;
  }
}
