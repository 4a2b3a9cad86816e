package dev.topn.benchmarks;

import dev.topn.benchmarks.Rows.Row;
import dev.topn.benchmarks.Timing.Figures;
import java.lang.ref.Reference;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs one workload's implementations through JMH, and checks each result against TopN's. */
final class Measurer {
  /** With fewer groups, a result is too small to see in the heap's size. */
  private static final int MIN_GROUPS_TO_MEASURE = 10_000;

  /** On few cores, the compiler takes one from a parallel call until it is done. */
  private static final int PARALLEL_WARM_UPS = 3;

  private Measurer() {}

  static Timing measure(Suite suite, Workload workload) throws RunnerException {
    Job<?> job = workload.createJob();
    long expectedChecksum =
        suite == Suite.COLD
            ? 0
            : job.createStep(suite.getImplementations(workload).get(0)).getAsLong();
    Map<Implementation, Double> retained = suite == Suite.CORE ? measureResults(job) : Map.of();
    System.gc();
    Map<Implementation, Figures> figures = new EnumMap<>(Implementation.class);
    Rounds<Implementation> rounds =
        new Rounds<>(
            suite.getImplementations(workload),
            implementation -> implementation.role == Implementation.Role.PEER,
            Comparison::isReported,
            implementation -> createOptions(suite, workload, implementation, expectedChecksum));
    for (Implementation implementation : suite.getImplementations(workload)) {
      double allocated =
          suite == Suite.CORE
              ? rounds.getSecondaryResult(implementation, "gc.alloc.rate.norm")
              : Double.NaN;
      figures.put(
          implementation,
          new Figures(
              allocated / job.getListCount(), retained.getOrDefault(implementation, Double.NaN)));
      System.err.printf(
          "%s %s %s: %.3f ms%n",
          suite.getLabel(),
          workload.getLabel(),
          implementation.label,
          rounds.getTime(implementation));
    }
    return new Timing(workload, rounds, figures);
  }

  private static ChainedOptionsBuilder createOptions(
      Suite suite, Workload workload, Implementation implementation, long expectedChecksum) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(RankingBenchmark.class.getName())
            .param("workload", workload.name())
            .param("implementation", implementation.name())
            .param("busy", String.valueOf(suite == Suite.BUSY))
            .param(
                "expectedChecksum",
                String.valueOf(implementation == Implementation.READ_ONLY ? 0 : expectedChecksum));
    int heap = workload.createJob().getHeapMegabytes();
    // A young collection while the rows are being made would scatter them, by luck.
    options.jvmArgsAppend("-Xms" + heap + "m", "-Xmx" + heap + "m", "-Xmn" + heap / 2 + "m");
    if (implementation == Implementation.PARALLEL) {
      options.warmupIterations(PARALLEL_WARM_UPS);
    }
    if (suite == Suite.COLD) {
      options
          .param("cold", "true")
          .mode(Mode.SingleShotTime)
          .warmupIterations(0)
          .measurementIterations(1)
          .forks(3);
    }
    return suite == Suite.CORE ? options.addProfiler(GCProfiler.class) : options;
  }

  private static <T extends Row> Map<Implementation, Double> measureResults(Job<T> job) {
    List<T> input = job.createInputs().get(0);
    Map<Implementation, Double> retained = new EnumMap<>(Implementation.class);
    if (job.computeResult(Implementation.LIST, input).size() >= MIN_GROUPS_TO_MEASURE) {
      job.getMapImplementations()
          .forEach(implementation ->
              retained.put(implementation, measureRetainedBytes(job, implementation, input)));
    }
    return retained;
  }

  private static <T extends Row> double measureRetainedBytes(
      Job<T> job, Implementation implementation, List<T> input) {
    long before = Heap.measureLiveBytes();
    try {
      Map<?, ?> result = job.computeResult(implementation, input);
      return (Heap.measureLiveBytes() - before) / (double) result.size();
    } finally {
      Reference.reachabilityFence(input);
    }
  }
}
