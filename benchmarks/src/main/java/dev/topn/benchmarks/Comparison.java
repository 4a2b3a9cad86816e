package dev.topn.benchmarks;

import java.util.List;
import java.util.Optional;

/**
 * A ratio that the tables give.
 *
 * @param against empty for the fastest peer
 */
record Comparison(String title, Implementation subject, Optional<Implementation> against) {
  static final List<Comparison> ALL =
      List.of(
          new Comparison("list call", Implementation.LIST, Optional.empty()),
          new Comparison("collector", Implementation.COLLECTOR, Optional.empty()),
          new Comparison("accumulator", Implementation.ACCUMULATOR, Optional.empty()),
          new Comparison(
              "list call against a hand-written loop",
              Implementation.LIST,
              Optional.of(Implementation.HAND_WRITTEN)),
          new Comparison(
              "list call against DuckDB", Implementation.LIST, Optional.of(Implementation.DUCKDB)),
          new Comparison(
              "parallel() against the list call",
              Implementation.PARALLEL,
              Optional.of(Implementation.LIST)));

  static boolean isReported(Implementation subject, Implementation other) {
    return ALL.stream()
        .filter(comparison -> comparison.subject == subject)
        .anyMatch(comparison ->
            comparison.against.map(other::equals).orElse(other.role == Implementation.Role.PEER));
  }

  Optional<Ratio> getRatio(Timing timing) {
    return against.or(timing::getFastestPeer).flatMap(other -> timing.getRatio(subject, other));
  }
}
