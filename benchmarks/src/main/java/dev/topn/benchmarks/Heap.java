package dev.topn.benchmarks;

import java.lang.management.ManagementFactory;

/** Measures the reachable heap. */
public final class Heap {
  private Heap() {}

  public static long measureLiveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
