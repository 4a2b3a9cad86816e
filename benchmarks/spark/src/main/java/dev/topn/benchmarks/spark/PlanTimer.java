package dev.topn.benchmarks.spark;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Writes an input table, times plans over it, and prints Markdown tables. */
final class PlanTimer {
  private static final String TABLE = "input";
  private static final int TIMED_RUNS = 3;
  private static final double MAX_WARM_UP_SECONDS = 14;

  /** A plan is warm once compilation takes less than this fraction of a run. */
  private static final double MAX_COMPILATION_FRACTION = 0.1;

  /** A query over the input table. */
  interface Plan extends Function<Dataset<Row>, Dataset<?>> {}

  private final SparkSession spark;
  private final Path directory;

  PlanTimer(SparkSession spark, Path directory) {
    this.spark = spark;
    this.directory = directory;
  }

  /** Writes two Parquet files of expressions over {@code id}. */
  void writeInput(long rowCount, String... columns) {
    createWriter(spark.range(0, rowCount, 1, 2).selectExpr(columns)).saveAsTable(TABLE);
  }

  /** Writes two buckets of the column {@code k}. */
  void writeBucketedInput(long rowCount, String... columns) {
    createWriter(spark.range(0, rowCount, 1, 2).selectExpr(columns))
        .bucketBy(2, "k")
        .saveAsTable(TABLE);
  }

  private DataFrameWriter<Row> createWriter(Dataset<Row> rows) {
    return rows.write().mode("overwrite").option("path", directory.toString());
  }

  double[] measureSeconds(Plan... plans) {
    return measureSeconds(TIMED_RUNS, plans);
  }

  /**
   * Returns each plan's median. Plans are interleaved, so that machine noise affects all of them.
   */
  double[] measureSeconds(int timedRuns, Plan... plans) {
    List<Row> checksums = Stream.of(plans).map(this::warmUp).toList();
    if (Set.copyOf(checksums).size() != 1) {
      throw new IllegalStateException("The plans returned different results: " + checksums);
    }

    double[][] seconds = new double[plans.length][timedRuns];
    for (int run = 0; run < timedRuns; run++) {
      for (int plan = 0; plan < plans.length; plan++) {
        seconds[plan][run] = measureRun(plans[plan]);
      }
    }
    return Stream.of(seconds)
        .mapToDouble(runs -> Arrays.stream(runs).sorted().toArray()[timedRuns / 2])
        .toArray();
  }

  /**
   * Returns the result's checksum. A fast plan needs more runs than a slow one before the JIT is
   * done.
   */
  private Row warmUp(Plan plan) {
    long start = System.nanoTime();
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    Row checksum =
        plan.apply(spark.table(TABLE)).selectExpr("count(*)", "bit_xor(xxhash64(*))").first();
    while ((System.nanoTime() - start) / 1e9 < MAX_WARM_UP_SECONDS) {
      long before = jit.getTotalCompilationTime();
      double seconds = measureRun(plan);
      if ((jit.getTotalCompilationTime() - before) / 1e3 < MAX_COMPILATION_FRACTION * seconds) {
        break;
      }
    }
    return checksum;
  }

  private double measureRun(Plan plan) {
    // Spark deletes a run's shuffle files only once its objects have been collected.
    System.gc();
    long start = System.nanoTime();
    plan.apply(spark.table(TABLE)).write().format("noop").mode("overwrite").save();
    return (System.nanoTime() - start) / 1e9;
  }

  static void printHeader(String... titles) {
    System.out.println(
        "\n| " + String.join(" | ", titles) + " |\n" + "| --- ".repeat(titles.length) + "|");
  }

  static void printRow(String input, double... figures) {
    System.out.println(
        Arrays.stream(figures)
            .mapToObj(figure -> String.format(Locale.ROOT, "%.2f", figure))
            .collect(Collectors.joining(" | ", "| " + input + " | ", " |")));
  }
}
