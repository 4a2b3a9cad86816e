package dev.topn.examples.spark;

import org.apache.spark.sql.SparkSession;

/** An embedded Spark with two cores, on loopback. */
public final class LocalSpark {
  private LocalSpark() {}

  public static SparkSession start() {
    return createBuilder().getOrCreate();
  }

  public static SparkSession.Builder createBuilder() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 2);
  }
}
