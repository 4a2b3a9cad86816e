package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.spark.internal.execution.PartialTopNExec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.SparkPlan;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ScaleTest {
  public record Event(@GroupBy long key, @OrderBy long value) {}

  private static Dataset<Event> createEvents(
      SparkSession spark, long rows, int partitions, String key) {
    return spark
        .range(0, rows, 1, partitions)
        .selectExpr(key + " AS key", "id AS value")
        .as(RecordEncoders.of(Event.class));
  }

  @Test
  void select_skewedKey_shufflesOnlyPartialTopN() throws Exception {
    SparkSession spark = TestSpark.getSession();
    Dataset<Event> skewed =
        createEvents(spark, 1_000_000, 8, "if(id % 10 > 0, 0, 1 + id div 10 % 49)");
    List<Event> top = new ArrayList<>();
    long shuffled =
        TestSpark.countShuffledRows(() ->
            top.addAll(SparkTopN.select(skewed, ScaleTest_EventTopN.highest(), 3).collectAsList()));

    assertThat(top).hasSize(50 * 3).contains(new Event(0, 999_999));
    assertThat(shuffled).isBetween(50 * 3L, 8 * 50 * 3L);
  }

  static final class DistinctKeys {
    private DistinctKeys() {}

    public static void main(String[] args) {
      SparkSession spark =
          TestSpark.createBuilder("local[2]")
              .config("spark.sql.shuffle.partitions", 2)
              .getOrCreate();
      // The first two million keys come again at the end, with greater values.
      Dataset<Event> events = createEvents(spark, 12_000_000, 2, "id % 10000000 * 7919");
      Row total =
          SparkTopN.select(events, ScaleTest_EventTopN.highest(), 1)
              .selectExpr("count(*)", "min(value)")
              .first();
      System.out.println(total);
      spark.stop();
    }
  }

  @Test
  @Tag("slow")
  void select_tenMillionKeys_fitsInOneGigabyte() throws Exception {
    assertThat(TestSpark.runInNewJvm(List.of("-Xmx1g"), Map.of(), DistinctKeys.class))
        .contains("[10000000,2000000]");
  }

  static final class OneTaskOnLargeHost {
    private OneTaskOnLargeHost() {}

    public static void main(String[] args) throws IOException {
      try (SparkSession spark = TestSpark.createBuilder("local[1]").getOrCreate()) {
        Dataset<Row> total =
            SparkTopN.select(
                    createEvents(spark, 300_000, 1, "id div 3"), ScaleTest_EventTopN.highest(), 1)
                .selectExpr("count(*)");
        total.collect();
        SparkPlan partial = TestSpark.findOperators(total, PartialTopNExec.class).getFirst();
        System.out.println("flushes: " + partial.longMetric("numFlushes").value());
      }
    }
  }

  /** The table takes about 20 MB. A 64th of an eighth of the heap would be 2 MB. */
  @Test
  @Tag("slow")
  void select_executorCoresUnset_dividesMemoryByTaskSlots() throws Exception {
    assertThat(
            TestSpark.runInNewJvm(
                List.of("-Xmx1g", "-XX:ActiveProcessorCount=64"),
                Map.of(),
                OneTaskOnLargeHost.class))
        .contains("flushes: 0");
  }

  static final class TwoExecutors {
    private TwoExecutors() {}

    public static void main(String[] args) throws Exception {
      SparkSession spark =
          TestSpark.createBuilder("local-cluster[2,1,512]")
              .config("spark.executor.memory", "512m")
              .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
              // Random identity hashes, so that the executors' enums cannot agree by chance.
              .config(
                  "spark.executor.extraJavaOptions",
                  "-XX:+UnlockExperimentalVMOptions -XX:hashCode=0")
              .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
              .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "120s")
              .config("spark.cores.max", 2)
              .getOrCreate();
      try {
        List<Play> plays = Play.createSample(600);
        Dataset<Play> dataset = TestSpark.createDataset(spark, plays, Play.ENCODER, 6);
        for (Ranking<Play, ?> ranking :
            List.of(PlayTopN.highest(), Play_ByDayTopN.highest(), Play_BySlotTopN.highest())) {
          assertThat(SparkTopN.select(dataset, ranking, 3, Ties.LAST).collectAsList())
              .containsExactlyInAnyOrderElementsOf(
                  TestSpark.rankLocally(ranking, plays, 3, Ties.LAST));
        }
        System.out.println(
            "executors: " + (spark.sparkContext().getExecutorMemoryStatus().size() - 1));
      } finally {
        spark.stop();
      }
    }
  }

  @Test
  void select_twoExecutorProcesses_equalsLocalCall(@TempDir Path home) throws Exception {
    // A worker needs a Spark distribution to launch from. The jars come by class path instead.
    Files.createDirectory(home.resolve("jars"));
    Files.createFile(home.resolve("RELEASE"));
    Map<String, String> environment =
        Map.of("SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13");

    assertThat(TestSpark.runInNewJvm(List.of("-Xmx1g"), environment, TwoExecutors.class))
        .contains("executors: 2");
  }
}
