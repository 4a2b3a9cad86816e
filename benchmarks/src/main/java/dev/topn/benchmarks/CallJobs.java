package dev.topn.benchmarks;

import static dev.topn.benchmarks.Implementation.COLLECTOR;
import static dev.topn.benchmarks.Implementation.GUAVA;
import static dev.topn.benchmarks.Implementation.LIST;
import static dev.topn.benchmarks.Implementation.STREAMEX;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.teeing;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Comparators;
import com.google.common.collect.Ordering;
import dev.topn.benchmarks.Rows.Play;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Group;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import one.util.streamex.MoreCollectors;

/**
 * A job for each call and modifier of a ranking, beside the best way to write it with the peers.
 */
final class CallJobs {
  private static final int N = 3;
  private static final Comparator<Play> ORDER = Comparator.comparingDouble(Play::points);
  private static final Ranking<Play, Integer> PLAYS = Rows_PlayTopN.highest();

  private final int groups;
  private final int players;
  private final Job<Play> job;

  private CallJobs(int groups, int players, int rows, int lists) {
    this.groups = groups;
    this.players = players;
    String[] countries =
        IntStream.range(0, groups).mapToObj(k -> "country-" + k).toArray(String[]::new);
    this.job =
        new Job<>((i, random) -> play(i, random, countries))
            .withRowCount(rows)
            .withListCount(lists);
  }

  static CallJobs large() {
    return new CallJobs(1000, 500, 3_000_000, 1);
  }

  static CallJobs small() {
    return new CallJobs(6, 8, 60, 2000);
  }

  private Play play(int position, SplittableRandom random, String[] countries) {
    return new Play(
        random.nextInt(groups),
        countries[random.nextInt(groups)],
        random.nextInt(players),
        position,
        random.nextDouble());
  }

  Job<Play> unnamed() {
    return top(PLAYS, Play::game);
  }

  Job<Play> named() {
    return top(Rows_PlayTopN.byPoints(), Play::game);
  }

  Job<Play> groupedBy() {
    return top(PLAYS.groupedBy(Play::country), Play::country);
  }

  Job<Play> byComparator() {
    return top(Ranking.of(ORDER).groupedBy(Play::country), Play::country);
  }

  private Job<Play> top(Ranking<Play, ?> ranking, Function<Play, ?> key) {
    return Peers.add(job, key, ORDER, N).addRanking(ranking, N);
  }

  Job<Play> distinctBy() {
    Collector<Play, ?, Map<Integer, Play>> bestOfEach =
        toMap(Play::player, row -> row, BinaryOperator.maxBy(ORDER));
    return job.addRanking(PLAYS.distinctBy(Play::player), N)
        .addCollector(
            GUAVA,
            () ->
                groupingBy(
                    Play::game,
                    collectingAndThen(
                        bestOfEach, best -> Ordering.from(ORDER).greatestOf(best.values(), N))));
  }

  Job<Play> copying() {
    return withPeers(
        N,
        (rows, greatest) -> rows.map(Play::copy).collect(groupingBy(Play::game, greatest)),
        job.addRanking(PLAYS.copying(Play::copy), N));
  }

  Job<Play> page() {
    return withPeers(
        20,
        (rows, greatest) ->
            rows.collect(
                groupingBy(
                    Play::game,
                    collectingAndThen(
                        greatest, best -> best.subList(Math.min(10, best.size()), best.size())))),
        job.addCall(LIST, rows -> PLAYS.page(rows, 10, 10)));
  }

  Job<Play> select() {
    return withPeers(
        N,
        (rows, greatest) -> {
          List<Play> flat = new ArrayList<>();
          rows.collect(groupingBy(Play::game, greatest)).values().forEach(flat::addAll);
          return flat;
        },
        job.addCall(LIST, rows -> PLAYS.select(rows, N, Ties.FIRST)));
  }

  /** The values are rows, so that the checksum can read them. */
  Job<Play> values() {
    return withPeers(
        N,
        (rows, greatest) ->
            rows.collect(
                groupingBy(
                    Play::game,
                    collectingAndThen(greatest, best -> best.stream().map(Play::copy).toList()))),
        job.addCall(LIST, rows -> Rows_PlayTopN.top(rows, N, Play::copy)));
  }

  Job<Play> groups() {
    return withPeers(
        N,
        (rows, greatest) ->
            List.copyOf(
                rows.collect(
                        groupingBy(
                            Play::game,
                            teeing(
                                greatest,
                                counting(),
                                (best, count) -> new Group<>(best.get(0).game(), best, count))))
                    .values()),
        job.addCall(LIST, rows -> PLAYS.groups(rows, N, Ties.FIRST))
            .addCollector(COLLECTOR, () -> PLAYS.groups(N, Ties.FIRST)));
  }

  Job<Play> addAll() {
    return Peers.add(job, Play::game, ORDER, N)
        .addCall(
            LIST,
            rows -> {
              Accumulator<Play, Integer> accumulator = PLAYS.accumulator(N, Ties.FIRST);
              accumulator.addAll(rows);
              return accumulator.result();
            });
  }

  private static Job<Play> withPeers(
      int n, BiFunction<Stream<Play>, Collector<Play, ?, List<Play>>, ?> call, Job<Play> job) {
    return job.addCall(GUAVA, rows -> call.apply(rows.stream(), Comparators.greatest(n, ORDER)))
        .addCall(STREAMEX, rows -> call.apply(rows.stream(), MoreCollectors.greatest(ORDER, n)));
  }
}
