package dev.topn.benchmarks.spark;

import static dev.topn.benchmarks.spark.PlanTimer.printHeader;
import static dev.topn.benchmarks.spark.PlanTimer.printRow;

import dev.topn.benchmarks.spark.PlanTimer.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Times the calls of {@code SparkTopN}. */
final class SelectSuites {
  /** The plans are close there, and a large shuffle's time varies by a fifth from run to run. */
  private static final int TIMED_WIDE_RUNS = 7;

  private final PlanTimer timer;

  SelectSuites(PlanTimer timer) {
    this.timer = timer;
  }

  void runNarrow() {
    printHeader(
        "input", "window ratio", "max_by ratio", "select", "window", "max_by", "scan alone");
    for (int[] shape : new int[][] {{100, 3}, {100_000, 2}, {100_000, 1}}) {
      writeNarrow(10_000_000, shape[0]);
      Plans plans = new Plans(shape[1]);
      double[] time = timer.measureSeconds(plans::select, plans::window, plans::maxBy);
      printRow(
          describe(shape[1], shape[0]),
          time[1] / time[0],
          time[2] / time[0],
          time[0],
          time[1],
          time[2],
          timer.measureSeconds(rows -> rows)[0]);
    }
  }

  void runWide() {
    printHeader(
        "latest row of",
        "window ratio, 2 members",
        "window ratio, 30 members",
        "select, 2 members",
        "select, 30 members",
        "window",
        "max_by",
        "scan alone");
    runWide("20,000 ids", 20_000, "xxhash64(id, 1)");
    runWide("20,000 ids, versions ascending", 20_000, "id");
    runWide("1,000,000 ids", 1_000_000, "xxhash64(id, 1)");
  }

  private void runWide(String input, int ids, String version) {
    timer.writeInput(2_000_000, createWideColumns(ids, version));
    Plans plans = new Plans(1);
    double[] time =
        timer.measureSeconds(
            TIMED_WIDE_RUNS,
            plans::selectByTwoColumns,
            plans::selectWhole,
            plans::window,
            plans::maxBy);
    printRow(
        input,
        time[2] / time[0],
        time[2] / time[1],
        time[0],
        time[1],
        time[2],
        time[3],
        timer.measureSeconds(rows -> rows)[0]);
  }

  /** Plans in which the key's partitioning is known before the ranking, or used after it. */
  void runPlans() {
    printHeader("plan and input", "ratio", "select", "window");
    timer.writeBucketedInput(10_000_000, createNarrowColumns(100_000));
    Plans top2 = new Plans(2);
    runPair(describe(2, 100_000) + ", bucketed by the key", top2::select, top2::window);

    writeNarrow(10_000_000, 1_000_000);
    Plans latest = new Plans(1);
    runPair(
        "the latest row of 1,000,000 ids, then a sort-merge join on the id",
        rows -> Plans.joinWithIds(latest.select(rows), 1_000_000),
        rows -> Plans.joinWithIds(latest.window(rows), 1_000_000));
  }

  void runCalls() {
    printHeader("call and input", "ratio", "TopN", "Spark's own");
    for (int keys : List.of(100, 100_000)) {
      writeNarrow(3_000_000, keys);
      Plans plans = new Plans(3);
      runPair("rank against a window, " + describe(3, keys), plans::rankRows, plans::rankByWindow);
      runPair("column against max_by, " + describe(3, keys), plans::column, plans::maxBy);
      runPair(
          "the aggregator against flatMapSortedGroups, " + describe(3, keys),
          plans::aggregator,
          plans::sortedGroups);
    }
  }

  private void runPair(String input, Plan subject, Plan peer) {
    double[] time = timer.measureSeconds(subject, peer);
    printRow(input, time[1] / time[0], time[0], time[1]);
  }

  private static String describe(int n, int keys) {
    return String.format(Locale.ROOT, "top %d of %,d groups", n, keys);
  }

  private void writeNarrow(long rows, int keys) {
    timer.writeInput(rows, createNarrowColumns(keys));
  }

  private static String[] createNarrowColumns(int keys) {
    return new String[] {"int(rand(1) * " + keys + ") AS k", "id", "rand(1000) AS v"};
  }

  /** Returns 30 columns: {@code k}, {@code v}, 15 strings and 13 numbers. */
  static String[] createWideColumns(int ids, String version) {
    List<String> columns =
        new ArrayList<>(List.of("pmod(xxhash64(id), " + ids + ") AS k", version + " AS v"));
    IntStream.range(0, 15)
        .forEach(index ->
            columns.add(
                "hex(xxhash64(id, %1$s) %% %2$s) AS s%1$s"
                    .formatted(index, index % 3 == 0 ? 1000 : 1L << 48)));
    IntStream.range(0, 13)
        .forEach(index -> columns.add("hash(id, %1$s) * 1L AS n%1$s".formatted(index)));
    return columns.toArray(String[]::new);
  }
}
