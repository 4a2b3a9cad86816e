package dev.topn.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs only where Delta Lake is on the class path. */
class DeltaCheck {
  @Test
  void merge_deltaTable_appliesLatestChanges(@TempDir Path directory) throws IOException {
    try (SparkSession spark =
        TestSpark.createBuilder("local[2]")
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config(
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.databricks.delta.snapshotPartitions", 1)
            .config("spark.sql.warehouse.dir", directory.toString())
            .getOrCreate()) {
      spark.sql("CREATE TABLE target (id BIGINT, version BIGINT) USING delta");

      MergeTest.assertMergesLatestChanges(spark, "target");
    }
  }
}
