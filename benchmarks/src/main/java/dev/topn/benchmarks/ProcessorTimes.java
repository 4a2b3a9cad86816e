package dev.topn.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import javax.tools.ToolProvider;

/** Times a warm javac that only runs the processor, on ten times as many annotated types. */
final class ProcessorTimes {
  private static final int WARM_UPS = 3;
  private static final int RUNS = 5;

  private ProcessorTimes() {}

  static String formatTable(Path directory) throws IOException {
    double many = measureMedianMillis(directory, 1000);
    double few = measureMedianMillis(directory, 100);
    return String.format(
        Locale.ROOT,
        "| annotated types | javac -proc:only |\n| --- | --- |\n| 100 | %.0f |\n| 1,000 | %.0f |\n",
        few,
        many);
  }

  private static double measureMedianMillis(Path directory, int types) throws IOException {
    String generated = Files.createDirectories(directory.resolve("generated")).toString();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:only", "-processor", "dev.topn.processor.TopNProcessor", "-s", generated));
    for (int type = 0; type < types; type++) {
      String name = "Row" + type;
      arguments.add(
          Files.writeString(directory.resolve(name + ".java"), createSource(name)).toString());
    }
    return DoubleStream.generate(() -> measureMillis(arguments))
        .limit(WARM_UPS + RUNS)
        .skip(WARM_UPS)
        .sorted()
        .toArray()[RUNS / 2];
  }

  private static double measureMillis(List<String> arguments) {
    long start = System.nanoTime();
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new))
        != 0) {
      throw new IllegalStateException("javac failed");
    }
    return (System.nanoTime() - start) / 1e6;
  }

  private static String createSource(String name) {
    return """
    package many;
    import dev.topn.annotations.*;
    public record %s(@GroupBy String name, @GroupBy int year,
        @OrderBy(1) long total, @OrderBy(2) String note) {}
    """
        .formatted(name);
  }
}
