package dev.topn.benchmarks;

import dev.topn.benchmarks.Timing.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes timings as Markdown tables. */
final class Tables {
  private record Column(String title, Function<Timing, Optional<String>> cell) {}

  private Tables() {}

  static String formatTimes(List<Timing> timings) {
    List<Column> columns = new ArrayList<>();
    for (Comparison comparison : Comparison.ALL) {
      columns.add(
          new Column(comparison.title(), timing -> comparison.getRatio(timing).map(Ratio::toText)));
    }
    columns.add(
        new Column("fastest peer", timing -> timing.getFastestPeer().map(peer -> peer.label)));
    columns.add(
        new Column(
            "TopN, ms",
            timing ->
                timing
                    .getMillis(Implementation.LIST)
                    .or(() -> timing.getMillis(Implementation.COLLECTOR))
                    .map(Tables::formatThreeDigits)));
    columns.add(
        new Column(
            "reading alone, ms",
            timing -> timing.getMillis(Implementation.READ_ONLY).map(Tables::formatThreeDigits)));
    return formatTable(columns, timings);
  }

  static String formatMemory(List<Timing> timings) {
    List<Column> columns = new ArrayList<>();
    for (Implementation implementation : Implementation.values()) {
      if (implementation.role == Implementation.Role.PEER
          || implementation == Implementation.LIST) {
        columns.add(
            new Column(
                implementation.label,
                timing -> timing.getFigures(implementation).map(Tables::formatBytes)));
      }
    }
    return formatTable(columns, timings);
  }

  private static String formatBytes(Figures figures) {
    return format("%,.0f", figures.allocated() / 1000)
        + (Double.isNaN(figures.retained()) ? "" : format(" (%.0f)", figures.retained()));
  }

  private static String formatThreeDigits(double value) {
    return format(
        value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : value >= 1 ? "%.2f" : "%.3f", value);
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }

  private static String formatTable(List<Column> all, List<Timing> timings) {
    List<Column> columns =
        all.stream()
            .filter(column -> timings.stream().anyMatch(t -> column.cell().apply(t).isPresent()))
            .toList();
    StringBuilder table = new StringBuilder();
    table.append(formatLine("job", columns, Column::title));
    table.append(formatLine("---", columns, column -> "---"));
    for (Timing timing : timings) {
      table.append(
          formatLine(
              timing.workload().description, columns, c -> c.cell().apply(timing).orElse("")));
    }
    return table.toString();
  }

  private static String formatLine(
      String first, List<Column> columns, Function<Column, String> cell) {
    return columns.stream()
        .map(cell)
        .collect(Collectors.joining(" | ", "| " + first + " | ", " |\n"));
  }
}
