package dev.topn.benchmarks.board;

import dev.topn.benchmarks.Heap;
import dev.topn.benchmarks.Ratio;
import dev.topn.benchmarks.Rounds;
import java.lang.ref.Reference;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs every scenario, and writes a table of nanoseconds for each call and bytes for each row. */
public final class BoardReport {
  private BoardReport() {}

  public static String createTables() throws RunnerException {
    requireSameResults(Scenario.RANK, (board, score) -> board.rankOf(score.id()));
    requireSameResults(
        Scenario.RANGE,
        (board, score) -> board.getRange(score.points(), score.points() - 1_000_000, 20));
    requireSameResults(Scenario.MERGE, BoardImplementation::mergeRow);
    StringBuilder table =
        new StringBuilder(
            "| call | against the fastest peer | TopN | `TreeSet` | `TreeMultiset` | `MVMap` |\n"
                + "| --- ".repeat(6)
                + "|\n");
    for (Scenario scenario : Scenario.values()) {
      Rounds<Kind> rounds =
          new Rounds<>(
              scenario.getKinds(),
              kind -> kind != Kind.TOPN,
              (subject, other) -> subject == Kind.TOPN && other != subject,
              kind -> createOptions(scenario, kind));
      Map<Kind, Double> nanos = new EnumMap<>(Kind.class);
      scenario.getKinds().forEach(kind -> nanos.put(kind, rounds.getTime(kind)));
      table.append(
          formatLine(
              scenario.description,
              nanos,
              rounds.getRatio(Kind.TOPN, rounds.getFastestPeer().orElseThrow())));
    }
    Map<Kind, Double> bytes = new EnumMap<>(Kind.class);
    Stream.of(Kind.values()).forEach(kind -> bytes.put(kind, measureRetainedBytes(kind)));
    return table
        .append(formatLine("bytes for each of 1,000,000 rows", bytes, compareWithSmallest(bytes)))
        .append("\n")
        .toString();
  }

  private static void requireSameResults(
      Scenario scenario, BiFunction<BoardImplementation, Score, Long> call) {
    List<Score> scores = Scenario.RANK_SMALL.createScores();
    Set<List<Long>> answers = new HashSet<>();
    for (Kind kind : scenario.getKinds()) {
      BoardImplementation board = kind.create();
      scores.forEach(board::put);
      answers.add(scores.stream().map(score -> call.apply(board, score)).toList());
    }
    if (answers.size() != 1) {
      throw new IllegalStateException("The leaderboards gave different results for " + scenario);
    }
  }

  private static ChainedOptionsBuilder createOptions(Scenario scenario, Kind kind) {
    return new OptionsBuilder()
        .include(BoardBenchmark.class.getName() + "." + scenario.call + "$")
        .param("scenario", scenario.name())
        .param("kind", kind.name())
        .threads(scenario == Scenario.TWO_THREADS ? 2 : 1);
  }

  /** Leaves out the rows and their ids. */
  private static double measureRetainedBytes(Kind kind) {
    List<Score> scores = Scenario.PUT.createScores();
    long before = Heap.measureLiveBytes();
    BoardImplementation board = kind.create();
    scores.forEach(board::put);
    try {
      return (double) (Heap.measureLiveBytes() - before) / scores.size();
    } finally {
      Reference.reachabilityFence(List.of(board, scores));
    }
  }

  private static Ratio compareWithSmallest(Map<Kind, Double> bytes) {
    Map<Kind, Double> peers = new EnumMap<>(bytes);
    double subject = Objects.requireNonNull(peers.remove(Kind.TOPN));
    return new Ratio(Collections.min(peers.values()) / subject, /* stable= */ true);
  }

  private static String formatLine(String description, Map<Kind, Double> figures, Ratio ratio) {
    return "| "
        + description
        + " | "
        + ratio.toText()
        + Stream.of(Kind.values())
            .map(kind ->
                figures.containsKey(kind)
                    ? String.format(Locale.ROOT, "%,.0f", figures.get(kind))
                    : "")
            .collect(Collectors.joining(" | ", " | ", " |\n"));
  }
}
