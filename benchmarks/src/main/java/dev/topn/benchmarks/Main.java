package dev.topn.benchmarks;

import dev.topn.benchmarks.board.BoardReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Runs the benchmarks and prints their ratios. The argument is a comma-separated list: {@code all},
 * {@code leaderboard}, {@code processor}, suites such as {@code core}, or workloads such as {@code
 * q8}.
 */
public final class Main {
  private static final Path OUTPUT = Path.of("target");

  private static final Set<Workload> CHARTED =
      EnumSet.of(Workload.SMALL, Workload.SMALL_TOP, Workload.LATEST);

  private Main() {}

  public static void main(String[] args) throws RunnerException, IOException {
    List<String> requested = List.of(String.join(",", args).split(",", -1));
    List<String> known =
        Stream.of(
                Stream.of("all", "leaderboard", "processor"),
                Arrays.stream(Suite.values()).map(Suite::getLabel),
                Arrays.stream(Workload.values()).map(Workload::getLabel))
            .flatMap(names -> names)
            .toList();
    if (!known.containsAll(requested)) {
      System.err.println("Cannot run " + requested + ". Choose among " + known + ".");
      System.exit(2);
    }
    Files.createDirectories(OUTPUT);
    StringBuilder report = new StringBuilder();
    List<Timing> charted = new ArrayList<>();
    for (Suite suite : Suite.values()) {
      List<Timing> timings = new ArrayList<>();
      for (Workload workload : suite.getWorkloads()) {
        if (requested.contains("all")
            || requested.contains(suite.getLabel())
            || (requested.contains(workload.getLabel()) && !suite.repeatsOthersWorkloads())) {
          timings.add(Measurer.measure(suite, workload));
        }
      }
      if (!suite.repeatsOthersWorkloads()) {
        timings.stream()
            .filter(timing -> suite == Suite.CORE || CHARTED.contains(timing.workload()))
            .forEach(charted::add);
      }
      if (!timings.isEmpty()) {
        report.append(formatSection(suite, timings));
        Files.writeString(OUTPUT.resolve("performance.md"), report);
      }
    }
    if (!charted.isEmpty()) {
      Files.writeString(OUTPUT.resolve("performance.svg"), Chart.draw(charted));
    }
    if (requested.contains("all") || requested.contains("leaderboard")) {
      report.append("## leaderboard\n\n").append(BoardReport.createTables());
    }
    if (requested.contains("all") || requested.contains("processor")) {
      report
          .append("## processor: milliseconds\n\n")
          .append(ProcessorTimes.formatTable(OUTPUT.resolve("many-types")));
    }
    Files.writeString(OUTPUT.resolve("performance.md"), report);
    System.out.print(report);
  }

  private static String formatSection(Suite suite, List<Timing> timings) {
    String times = "## " + suite.getLabel() + "\n\n" + Tables.formatTimes(timings) + "\n";
    if (suite != Suite.CORE) {
      return times;
    }

    return times
        + "## core: kilobytes allocated in a call (and bytes kept for each group)\n\n"
        + Tables.formatMemory(timings)
        + "\n";
  }
}
