package dev.topn.benchmarks;

import java.util.Map;
import java.util.Optional;

/** What one workload's implementations measured. */
record Timing(
    Workload workload, Rounds<Implementation> rounds, Map<Implementation, Figures> figures) {
  /**
   * One implementation's memory.
   *
   * @param allocated bytes allocated in a call
   * @param retained bytes that the result keeps for each group, beyond the rows; NaN if not
   *     measured
   */
  record Figures(double allocated, double retained) {}

  Optional<Figures> getFigures(Implementation implementation) {
    return Optional.ofNullable(figures.get(implementation));
  }

  Optional<Double> getMillis(Implementation implementation) {
    return getFigures(implementation).map(_ -> rounds.getTime(implementation));
  }

  Optional<Implementation> getFastestPeer() {
    return rounds.getFastestPeer();
  }

  /** Returns the fastest peer's time over this implementation's. */
  Optional<Double> getRatio(Implementation subject) {
    return getFastestPeer().flatMap(peer -> getRatio(subject, peer)).map(Ratio::times);
  }

  Optional<Ratio> getRatio(Implementation subject, Implementation other) {
    return figures.containsKey(subject) && figures.containsKey(other)
        ? Optional.of(rounds.getRatio(subject, other))
        : Optional.empty();
  }
}
