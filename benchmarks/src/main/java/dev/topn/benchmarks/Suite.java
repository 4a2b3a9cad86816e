package dev.topn.benchmarks;

import static dev.topn.benchmarks.Implementation.ACCUMULATOR;
import static dev.topn.benchmarks.Implementation.COLLECTOR;
import static dev.topn.benchmarks.Implementation.GUAVA;
import static dev.topn.benchmarks.Implementation.JDK;
import static dev.topn.benchmarks.Implementation.LIST;
import static dev.topn.benchmarks.Implementation.STREAMEX;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A table of the report: which implementations run which workloads. */
enum Suite {
  CORE(Workload.FEW, Workload.ASCENDING),
  EVERYDAY(Workload.SMALL, Workload.STRING_ORDER),
  CALLS(Workload.UNNAMED, Workload.SMALL_ADD_ALL),
  SHAPES(Workload.TWO_COLUMNS, Workload.MANY_STRINGS),
  WIDER(Workload.URL_KEYS, Workload.SMALL_ENTITIES),
  /** Each JVM runs five other rankings first, as an application's would have. */
  BUSY(Workload.SMALL, Workload.SMALL_TOP),
  /** The first call in a fresh JVM. */
  COLD(Workload.SMALL, Workload.SMALL),
  HOSTILE(Workload.ONE_HASH, Workload.MERGE),
  SCALE(Workload.FEW_SMALL, Workload.LARGE_N_SMALL);

  private final Workload first;
  private final Workload last;

  Suite(Workload first, Workload last) {
    this.first = first;
    this.last = last;
  }

  String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }

  Set<Workload> getWorkloads() {
    Set<Workload> workloads = EnumSet.range(first, last);
    if (this == BUSY) {
      workloads.addAll(List.of(Workload.FEW, Workload.NO_KEY));
    }
    return workloads;
  }

  boolean repeatsOthersWorkloads() {
    return this == BUSY || this == COLD;
  }

  List<Implementation> getImplementations(Workload workload) {
    List<Implementation> requested =
        switch (this) {
          case CORE ->
              Stream.of(Implementation.values()).filter(each -> each != ACCUMULATOR).toList();
          case EVERYDAY, CALLS, SHAPES, BUSY -> List.of(LIST, COLLECTOR, GUAVA, STREAMEX, JDK);
          case WIDER, COLD -> List.of(LIST, COLLECTOR, ACCUMULATOR, GUAVA, STREAMEX, JDK);
          case HOSTILE -> List.of(LIST, JDK);
          case SCALE -> List.of(LIST);
        };
    return requested.stream().filter(workload.createJob()::has).toList();
  }
}
