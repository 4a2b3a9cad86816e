package dev.topn.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Times one implementation on one workload, in a JVM of its own. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 1050, timeUnit = TimeUnit.MILLISECONDS)
// A shared machine's slow spells outlast a short iteration, and a longer one costs less than a
// fork.
@Measurement(iterations = 1, time = 1400, timeUnit = TimeUnit.MILLISECONDS)
public class RankingBenchmark {
  private static final List<Workload> OTHER_RANKINGS =
      List.of(
          Workload.TWO_COLUMNS,
          Workload.COMPOSITE,
          Workload.INSTANT,
          Workload.STRING_ORDER,
          Workload.POJO);

  @Param("FEW")
  public Workload workload = Workload.FEW;

  @Param("LIST")
  public Implementation implementation = Implementation.LIST;

  /** Whether the JVM runs five other rankings first, as an application's would have. */
  @Param("false")
  public boolean busy;

  /** Whether to time one call, which is the first in its JVM. */
  @Param("false")
  public boolean cold;

  /** The checksum that every call must give, or 0 to check none. */
  @Param("0")
  public long expectedChecksum;

  private LongSupplier step = () -> 0;

  @Setup
  public void prepare(Blackhole blackhole) {
    if (busy) {
      runOtherRankings(blackhole);
    }
    step =
        cold
            ? workload.createJob().createFirstCall(implementation)
            : workload.createJob().createStep(implementation);
    // Lays the rows out alike for every implementation.
    System.gc();
  }

  private void runOtherRankings(Blackhole blackhole) {
    List<LongSupplier> others =
        OTHER_RANKINGS.stream()
            .map(other -> other.createJob().withRowCount(100_000).createStep(implementation))
            .toList();
    for (int round = 0; round < 10; round++) {
      others.forEach(other -> blackhole.consume(other.getAsLong()));
    }
  }

  @Benchmark
  public long rank() {
    long checksum = step.getAsLong();
    if (expectedChecksum != 0 && checksum != expectedChecksum) {
      throw new IllegalStateException(
          implementation + " returned a different result on " + workload);
    }
    return checksum;
  }
}
