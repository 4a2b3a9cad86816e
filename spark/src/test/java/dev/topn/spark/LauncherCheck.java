package dev.topn.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.spark.internal.execution.PartialTopNExec;
import dev.topn.tests.ChildProcess;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jars through the class behind {@code spark-submit}, on executor processes. */
public class LauncherCheck {
  public record Event(@GroupBy long k, @OrderBy long v) {}

  /** The submitted application. */
  public static final class Job {
    private Job() {}

    public static void main(String[] args) {
      SparkSession spark = SparkSession.builder().getOrCreate();
      try {
        Dataset<Row> events = spark.range(0, 1000, 1, 4).selectExpr("id % 2 k", "id v");
        events.createOrReplaceTempView("events");
        Dataset<Row> sql =
            spark.sql(
                "SELECT v FROM (SELECT v, rank() OVER (PARTITION BY string(k) ORDER BY v DESC) n FROM events) WHERE n = 1");
        Dataset<Row> selected =
            SparkTopN.select(events, Event.class, LauncherCheck_EventTopN.lowest(), 1).select("v");
        System.out.println("sql: " + TestSpark.collectSorted(sql));
        System.out.println(
            "operators: " + TestSpark.findOperators(sql, PartialTopNExec.class).size());
        System.out.println("select: " + TestSpark.collectSorted(selected));
        System.out.println("version: " + spark.version());
      } finally {
        spark.stop();
      }
    }
  }

  private static Path findLocation(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  void submit_jarsAndExtensionOnCommandLine_runsOperator(@TempDir Path home) throws Exception {
    List<Path> topNJars = List.of(findLocation(TopNExtensions.class), findLocation(Ranking.class));
    assertThat(topNJars).allMatch(jar -> jar.toString().endsWith(".jar"));
    Path sparkJars = createDistribution(home);
    String application = home.resolve("job.jar").toString();
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            application,
            "-C",
            findLocation(Job.class).toString(),
            "dev");

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of("-cp", sparkJars + File.separator + "*", "org.apache.spark.deploy.SparkSubmit"));
    command.addAll(List.of("--master", "local-cluster[2,1,512]", "--class", Job.class.getName()));
    command.addAll(List.of("--jars", topNJars.stream().map(Path::toString).collect(joining(","))));
    for (String setting :
        List.of(
            "spark.sql.extensions=dev.topn.spark.TopNExtensions",
            "spark.executor.memory=512m",
            "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
            "spark.driver.host=127.0.0.1",
            "spark.sql.shuffle.partitions=2",
            "spark.sql.codegen.fallback=false",
            "spark.ui.enabled=false")) {
      command.addAll(List.of("--conf", setting));
    }
    command.add(application);
    ProcessBuilder process = new ProcessBuilder(command).directory(home.toFile());
    process
        .environment()
        .putAll(Map.of("SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13"));

    assertThat(ChildProcess.run(process).assertSuccess())
        .contains(
            "sql: [[998], [999]]",
            "operators: 1",
            "select: [[0], [1]]",
            "version: " + System.getProperty("spark.version"));
  }

  /** Lays out a Spark home with every jar of the class path except this project's. */
  private static Path createDistribution(Path home) throws IOException {
    Path jars = Files.createDirectory(home.resolve("jars"));
    Files.createFile(home.resolve("RELEASE"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      String name = Path.of(entry).getFileName().toString();
      if (name.endsWith(".jar") && !name.startsWith("topn-")) {
        Files.copy(Path.of(entry), jars.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    return jars;
  }
}
