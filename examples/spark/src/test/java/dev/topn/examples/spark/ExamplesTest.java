package dev.topn.examples.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ExamplesTest {
  @Test
  void hourlySales_printsEachHoursBestSales() throws Throwable {
    String output = captureOutput(new HourlySales()::main);

    assertThat(output.lines().takeWhile(line -> !line.startsWith("The best"))).hasSize(1 + 10);
    assertThat(output).doesNotContain("cat105", "cat23,", "cat68").contains("[2,cat56,39.6,1,1,1]");
    assertThat(output.lines().toList())
        .endsWith(
            "Sale[hour=0, category=cat26, total=30.9]",
            "Sale[hour=1, category=cat67, total=28.5]",
            "Sale[hour=2, category=cat56, total=39.6]",
            "Sale[hour=3, category=cat8, total=35.6]");
  }

  @Test
  void leaderboard_printsEachRound() throws Throwable {
    assertThat(captureOutput(new Leaderboard()::main).lines().toList())
        .hasSize(9)
        .endsWith(
            "After round 3:",
            "  [Score[game=chess, player=p2, points=9], Score[game=chess, player=p1, points=7]]",
            "  [Score[game=go, player=p3, points=90], Score[game=go, player=p2, points=55]]");
  }

  @Test
  void unchangedSql_printsBothPlansAndEqualRows() throws Throwable {
    String[] sections =
        captureOutput(new UnchangedSql()::main).split("Extension off: 600 rows", -1);

    assertThat(sections[0]).contains("WindowGroupLimit").doesNotContain("PartialTopN");
    assertThat(sections[1]).contains("PartialTopN", "Extension on: 600 rows", "Equal rows: true");
  }

  private static String captureOutput(Executable example) throws Throwable {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      example.execute();
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8);
  }
}
