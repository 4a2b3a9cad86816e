package dev.topn.benchmarks.board;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times one call on one kind of leaderboard, for random ids, in a JVM of its own. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class BoardBenchmark {
  @Param("PUT")
  public Scenario scenario = Scenario.PUT;

  @Param("TOPN")
  public Kind kind = Kind.TOPN;

  private final AtomicLong clock = new AtomicLong(1_000_000_000);
  private BoardImplementation board = kind.create();
  private Object[] ids = {};
  private List<Score> rowsToLoad = List.of();

  @Setup
  public void fill() {
    List<Score> scores = scenario.createScores();
    ids = scores.stream().map(Score::id).toArray();
    board = kind.create();
    if (scenario == Scenario.LOAD || scenario == Scenario.LOAD_BY_PUT) {
      rowsToLoad = scores;
    } else {
      scores.forEach(board::put);
    }
    if (scenario == Scenario.OTHER_SUBSCRIBERS) {
      IntStream.rangeClosed(1, 10_000).forEach(board::subscribe);
    }
    System.gc();
  }

  @Benchmark
  public void put() {
    int index = chooseRow();
    long now = clock.incrementAndGet();
    long points =
        scenario == Scenario.ASCENDING ? now : ThreadLocalRandom.current().nextInt(1_000_000_000);
    board.put(
        new Score(scenario == Scenario.SMALL_GROUPS ? index / 10 : 0, ids[index], points, now));
  }

  @Benchmark
  public long mergeRow() {
    long points = ThreadLocalRandom.current().nextInt(1_000_000);
    return board.mergeRow(new Score(0, ids[chooseRow()], points, clock.incrementAndGet()));
  }

  @Benchmark
  public long getRange() {
    long maxPoints = ThreadLocalRandom.current().nextInt(1_000_000_000);
    return board.getRange(maxPoints, maxPoints - 1_000_000, 20);
  }

  @Benchmark
  @OperationsPerInvocation(1_000_000)
  public Object loadByPut() {
    BoardImplementation empty = kind.create();
    rowsToLoad.forEach(empty::put);
    return empty;
  }

  @Benchmark
  @OperationsPerInvocation(1_000_000)
  public Object loadByPutAll() {
    BoardImplementation empty = kind.create();
    empty.putAll(rowsToLoad);
    return empty;
  }

  @Benchmark
  public long rankOf() {
    return board.rankOf(ids[chooseRow()]);
  }

  @Benchmark
  public long page() {
    return board.page(chooseRow(), 20);
  }

  private int chooseRow() {
    return ThreadLocalRandom.current().nextInt(ids.length);
  }
}
