package dev.topn.examples;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Streams 3 GB of rows through a collector. Only the top rows are retained, so 64 MB of heap is
 * enough.
 */
public final class HundredMillionRows {
  private static final long ROWS = 100_000_000;
  private static final int SENSORS = 10_000;

  record Reading(@GroupBy int sensor, long sequence, @OrderBy double value) {}

  void main() {
    SplittableRandom random = new SplittableRandom(1);

    Map<Integer, List<Reading>> peaks =
        LongStream.range(0, ROWS)
            .mapToObj(i -> new Reading(random.nextInt(SENSORS), i, random.nextDouble()))
            .collect(HundredMillionRows_ReadingTopN.top(3));

    System.out.printf(
        "Kept %d of %d rows in a heap of %d MB. The peaks of sensor 0:%n",
        peaks.values().stream().mapToInt(List::size).sum(),
        ROWS,
        Runtime.getRuntime().maxMemory() >> 20);
    peaks.getOrDefault(0, List.of()).forEach(IO::println);
  }
}
