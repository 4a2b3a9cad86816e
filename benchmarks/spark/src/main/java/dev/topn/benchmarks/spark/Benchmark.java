package dev.topn.benchmarks.spark;

import dev.topn.examples.spark.LocalSpark;
import dev.topn.spark.TopNExtensions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;

/** Times TopN beside Spark's own plans. The argument is {@code all}, or a list of suites. */
public final class Benchmark {
  private static final String ALL_SUITES = "narrow,wide,plans,calls,sql,shapes";

  private Benchmark() {}

  public static void main(String[] args) throws IOException {
    List<String> suites = List.of((args[0].equals("all") ? ALL_SUITES : args[0]).split(",", -1));
    SparkSession spark =
        LocalSpark.createBuilder()
            .config("spark.sql.extensions", TopNExtensions.class.getName())
            .config(TopNExtensions.ENABLED, false)
            .getOrCreate();
    Path directory = Files.createTempDirectory("topn-benchmark");
    PlanTimer timer = new PlanTimer(spark, directory);
    SelectSuites select = new SelectSuites(timer);
    SqlSuites sql = new SqlSuites(timer);
    try {
      for (String suite : suites) {
        switch (suite) {
          case "narrow" -> select.runNarrow();
          case "wide" -> select.runWide();
          case "plans" -> select.runPlans();
          case "calls" -> select.runCalls();
          case "sql" -> sql.runQueries();
          case "shapes" -> sql.runShapes();
          default ->
              throw new IllegalArgumentException(
                  "Cannot run " + suite + ". Choose all, or some of " + ALL_SUITES + ".");
        }
      }
    } finally {
      spark.stop();
      FileUtils.deleteDirectory(directory.toFile());
    }
  }
}
