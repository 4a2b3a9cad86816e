package dev.topn.benchmarks;

/** One implementation of a workload. */
public enum Implementation {
  LIST("TopN list call", Role.TOPN),
  COLLECTOR("TopN collector", Role.TOPN),
  ACCUMULATOR("TopN accumulator", Role.TOPN),
  PARALLEL("TopN parallel()", Role.TOPN),
  GUAVA("Guava", Role.PEER),
  STREAMEX("StreamEx", Role.PEER),
  JDK("JDK", Role.PEER),
  HAND_WRITTEN("by hand", Role.REFERENCE),
  DUCKDB("DuckDB", Role.REFERENCE),
  READ_ONLY("read only", Role.REFERENCE);

  enum Role {
    TOPN,
    PEER,
    REFERENCE
  }

  final String label;
  final Role role;

  Implementation(String label, Role role) {
    this.label = label;
    this.role = role;
  }
}
