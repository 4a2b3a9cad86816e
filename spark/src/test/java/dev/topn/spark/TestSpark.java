package dev.topn.spark;

import static dev.topn.spark.internal.ScalaCollections.toList;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.ChildProcess;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;

/** An embedded Spark, on loopback. */
final class TestSpark {
  private TestSpark() {}

  static SparkSession.Builder createBuilder(String master) {
    return SparkSession.builder()
        .master(master)
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 3)
        .config("spark.sql.timeType.enabled", true)
        .config("spark.sql.codegen.fallback", false)
        .config("spark.sql.codegen.factoryMode", "CODEGEN_ONLY")
        .config("spark.sql.adaptive.coalescePartitions.enabled", false);
  }

  /** The session that the tests of one JVM share. Two attempts let a task be retried. */
  static SparkSession getSession() {
    return createBuilder("local[2,2]").getOrCreate();
  }

  /** Returns the rows as consecutive partitions. They are encoded, so need not be Serializable. */
  static <T> Dataset<T> createDataset(
      SparkSession spark, List<T> rows, Encoder<T> encoder, int partitions) {
    Dataset<T> local = spark.createDataset(rows, encoder);
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    return spark
        .createDataFrame(
            context.parallelize(local.toDF().collectAsList(), partitions), local.schema())
        .as(encoder);
  }

  /** Returns a session of its own, with settings given as a name and then a value. */
  static SparkSession createSession(String... settings) {
    SparkSession session = getSession().newSession();
    for (int index = 0; index < settings.length; index += 2) {
      session.conf().set(settings[index], settings[index + 1]);
    }
    return session;
  }

  /** Returns a session that shares only the context, and so no extension, with the others. */
  static SparkSession createIsolatedSession(SparkSessionExtensionsProvider extensions) {
    // The first session becomes the default, which must have no extension.
    getSession();
    return org.apache.spark.sql.classic.SparkSession.builder().withExtensions(extensions).create();
  }

  static long countShuffledRows(Runnable jobs) throws Exception {
    AtomicLong shuffled = new AtomicLong();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onTaskEnd(SparkListenerTaskEnd end) {
            if (end.taskInfo().successful()) {
              shuffled.addAndGet(end.taskMetrics().shuffleWriteMetrics().recordsWritten());
            }
          }
        };
    SparkContext context = getSession().sparkContext();
    context.listenerBus().waitUntilEmpty();
    context.addSparkListener(listener);
    jobs.run();
    context.listenerBus().waitUntilEmpty();
    context.removeSparkListener(listener);
    return shuffled.get();
  }

  /** Runs a main class in a JVM of its own, and returns what it printed. */
  static String runInNewJvm(List<String> extraFlags, Map<String, String> environment, Class<?> main)
      throws Exception {
    List<String> flags = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    flags.removeIf(flag -> flag.startsWith("-XX:TieredStop"));
    flags.addAll(extraFlags);
    ProcessBuilder command = ChildProcess.createJavaCommand(flags, main);
    command.environment().putAll(environment);
    return ChildProcess.run(command).assertSuccess();
  }

  static <T> List<T> rankLocally(Ranking<T, ?> ranking, List<T> rows, int n, Ties ties) {
    return ranking.rank(rows, n, ties).stream().map(Ranked::row).toList();
  }

  /** Returns the operators of a class in a Dataset's plan, which is final once it has run. */
  static <P> List<P> findOperators(Dataset<?> rows, Class<P> type) {
    return flatten(rows.queryExecution().executedPlan())
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  private static Stream<SparkPlan> flatten(SparkPlan plan) {
    List<SparkPlan> children =
        switch (plan) {
          case AdaptiveSparkPlanExec adaptive -> List.of(adaptive.executedPlan());
          case QueryStageExec stage -> List.of(stage.plan());
          default -> toList(plan.children());
        };
    return Stream.concat(Stream.of(plan), children.stream().flatMap(TestSpark::flatten));
  }

  /** Runs a Dataset's own plan, and returns the sorted text of its rows. */
  static List<String> collectSorted(Dataset<?> rows) {
    return rows.collectAsList().stream().map(String::valueOf).sorted().toList();
  }
}
