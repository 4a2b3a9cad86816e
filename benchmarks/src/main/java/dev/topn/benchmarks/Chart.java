package dev.topn.benchmarks;

import java.util.List;
import java.util.Locale;

/** Draws each workload's two ratios as bars, in SVG. */
final class Chart {
  private static final int LEFT = 290;
  private static final int TOP = 56;
  private static final int WIDTH = 420;
  private static final int ROW_HEIGHT = 40;
  private static final List<Implementation> SERIES =
      List.of(Implementation.LIST, Implementation.COLLECTOR);
  private static final List<String> COLOURS = List.of("#1f5fa8", "#e08a1e");

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String draw(List<Timing> timings) {
    double max =
        timings.stream()
            .flatMap(
                timing -> SERIES.stream().flatMap(subject -> timing.getRatio(subject).stream()))
            .reduce(1.0, Math::max);
    double scale = WIDTH / max;
    int bottom = TOP + timings.size() * ROW_HEIGHT;
    Chart chart = new Chart();
    chart.drawRectangle(0, 0, LEFT + WIDTH + 60, bottom + 28, "#ffffff");
    chart.drawText(LEFT, 20, "The fastest peer's time over TopN's. Longer is better.");
    for (int series = 0; series < SERIES.size(); series++) {
      chart.drawRectangle(LEFT + series * 140, 31, 12, 12, COLOURS.get(series));
      chart.drawText(LEFT + series * 140 + 18, 42, SERIES.get(series).label);
    }
    for (int row = 0; row < timings.size(); row++) {
      chart.drawBars(timings.get(row), TOP + row * ROW_HEIGHT, scale);
    }
    chart.drawRectangle(LEFT + scale, TOP - 4, 1, bottom - TOP + 6, "#222222");
    chart.drawText(LEFT + scale - 3, bottom + 18, "1: level with the peer");
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\""
            .formatted(LEFT + WIDTH + 60, bottom + 28)
        + " font-family=\"sans-serif\" font-size=\"13\">\n"
        + chart.svg
        + "</svg>\n";
  }

  private void drawBars(Timing timing, int top, double scale) {
    drawText(8, top + 20, timing.workload().description);
    for (int series = 0; series < SERIES.size(); series++) {
      double ratio = timing.getRatio(SERIES.get(series)).orElseThrow();
      drawRectangle(LEFT, top + series * 16, ratio * scale, 14, COLOURS.get(series));
      drawText(
          LEFT + Math.max(1, ratio) * scale + 6,
          top + series * 16 + 12,
          String.format(Locale.ROOT, "%.1f", ratio));
    }
  }

  private void drawRectangle(double x, int y, double width, int height, String colour) {
    svg.append(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>\n"
            .formatted(Math.round(x), y, Math.round(width), height, colour));
  }

  private void drawText(double x, int y, String text) {
    svg.append("<text x=\"%s\" y=\"%s\">%s</text>\n".formatted(Math.round(x), y, text));
  }
}
