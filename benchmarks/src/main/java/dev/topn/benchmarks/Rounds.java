package dev.topn.benchmarks;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import com.google.common.math.Stats;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times implementations in turn, each in a JVM of its own, and again while a ratio of theirs is
 * unstable. Machine noise affects a whole round, so ratios are taken within rounds.
 */
public final class Rounds<C> {
  private static final int MAX_ROUNDS = Integer.getInteger("rounds", 10);

  /**
   * A peer drops out when it is this much behind another, divided by the rounds that it has run.
   */
  private static final double ELIMINATION_MARGIN = 0.5;

  /** JMH uses Unsafe and DuckDB loads a library, and each fork would print warnings. */
  private static final String[] JVM_FLAGS = {
    "--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED"
  };

  private final List<C> implementations;
  private final List<C> peers;
  private final Map<C, RunResult> first = new HashMap<>();

  /** The logarithm of each implementation's time in each round. */
  private final Table<C, Integer, Double> logs = HashBasedTable.create();

  /** {@code isCompared} says whether a ratio of the first to the second is reported. */
  public Rounds(
      List<C> implementations,
      Predicate<C> isPeer,
      BiPredicate<C, C> isCompared,
      Function<C, ChainedOptionsBuilder> options)
      throws RunnerException {
    this.implementations = implementations;
    this.peers = implementations.stream().filter(isPeer).toList();
    for (int round = 0; round < MAX_ROUNDS; round++) {
      for (C implementation :
          round == 0 ? implementations : chooseNextImplementations(round, isCompared)) {
        run(implementation, round, options.apply(implementation));
      }
    }
  }

  private void run(C implementation, int round, ChainedOptionsBuilder options)
      throws RunnerException {
    RunResult run =
        new Runner(
                options
                    .jvmArgsPrepend(JVM_FLAGS)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    first.putIfAbsent(implementation, run);
    logs.put(
        implementation, round, Math.log(run.getPrimaryResult().getStatistics().getPercentile(50)));
  }

  private List<C> chooseNextImplementations(int round, BiPredicate<C, C> isCompared) {
    List<C> active = implementations.stream().filter(this::isCompetitive).toList();
    if (round < Ratio.MIN_ROUNDS) {
      return active;
    }
    // Of the peers, only the fastest is in a reported ratio.
    Optional<C> fastest = getFastestPeer();
    List<C> reported =
        active.stream()
            .filter(each -> !peers.contains(each) || fastest.orElseThrow().equals(each))
            .toList();
    Set<C> unstable = new HashSet<>();
    for (C subject : reported) {
      for (C other : reported) {
        if (isCompared.test(subject, other) && !getRatio(subject, other).stable()) {
          unstable.addAll(List.of(subject, other));
        }
      }
    }
    return active.stream().filter(unstable::contains).toList();
  }

  private boolean isCompetitive(C implementation) {
    double max = 1 + ELIMINATION_MARGIN / logs.row(implementation).size();
    return !peers.contains(implementation)
        || peers.stream().allMatch(peer -> getRatio(peer, implementation).times() < max);
  }

  /** Returns the other's time over ours. */
  public Ratio getRatio(C subject, C other) {
    Map<Integer, Double> subjectLogs = logs.row(subject);
    Map<Integer, Double> otherLogs = logs.row(other);
    return Ratio.ofLogarithms(
        Stats.of(
            Sets.intersection(subjectLogs.keySet(), otherLogs.keySet()).stream()
                .mapToDouble(round ->
                    Objects.requireNonNull(otherLogs.get(round))
                        - Objects.requireNonNull(subjectLogs.get(round)))));
  }

  public Optional<C> getFastestPeer() {
    return peers.stream().reduce((best, peer) -> getRatio(best, peer).times() < 1 ? peer : best);
  }

  public double getTime(C implementation) {
    return Math.exp(Stats.meanOf(logs.row(implementation).values()));
  }

  /** Returns what a profiler found in the first round. */
  double getSecondaryResult(C implementation, String name) {
    return Objects.requireNonNull(
            Objects.requireNonNull(first.get(implementation)).getSecondaryResults().get(name))
        .getScore();
  }
}
