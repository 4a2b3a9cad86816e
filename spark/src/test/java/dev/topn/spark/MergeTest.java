package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Row-level commands whose source is the result of {@code select}. */
public class MergeTest {
  public record Change(@GroupBy long id, @OrderBy long version) {}

  /**
   * Merges each id's latest change into a table of {@code (id, version)}, and checks the result.
   */
  static void assertMergesLatestChanges(SparkSession spark, String table) {
    spark.sql("INSERT INTO " + table + " VALUES (0, -1), (7, -1)");
    Dataset<Row> changes = spark.range(0, 9, 1, 2).selectExpr("id % 3 id", "id version");
    SparkTopN.select(changes, Change.class, MergeTest_ChangeTopN.highest(), 1)
        .createOrReplaceTempView("latest");

    spark.sql(
        """
        MERGE INTO %s t USING latest s ON t.id = s.id
        WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *
        """
            .formatted(table));

    assertThat(TestSpark.collectSorted(spark.table(table)))
        .containsExactly("[0,6]", "[1,7]", "[2,8]", "[7,-1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void mergeAndDelete_copyOnWriteTable_applyLatestChanges(String isAdaptive) {
    SparkSession spark =
        TestSpark.createSession(
            "spark.sql.catalog.memory",
            CopyOnWriteCatalog.class.getName(),
            "spark.sql.adaptive.enabled",
            isAdaptive);

    assertMergesLatestChanges(spark, "memory.target");
    spark.sql("DELETE FROM memory.target WHERE id IN (SELECT id FROM latest WHERE version > 6)");

    assertThat(TestSpark.collectSorted(spark.table("memory.target")))
        .containsExactly("[0,6]", "[7,-1]");
  }
}
