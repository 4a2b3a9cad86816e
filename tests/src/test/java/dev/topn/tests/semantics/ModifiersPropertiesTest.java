package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Group;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Flink;
import dev.topn.tests.support.ReferenceSort;
import dev.topn.tests.support.Samples;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Any modifiers, in any order, give what a plain sort gives, through every call. */
class ModifiersPropertiesTest {
  record Score(
      @GroupBy int game,
      String country,
      Integer player,
      @OrderBy @OrderBy(name = "fast", value = 1) Integer points,
      @OrderBy(name = "fast", value = 2, reversed = true) @OrderBy(name = "text") String time,
      int position)
      implements Serializable {
    Score copy() {
      return new Score(game, country, player, points, time, position);
    }
  }

  /** A ranking beside what it should mean. */
  @SuppressWarnings("unchecked") // Keys are only ever compared.
  private static final class Case {
    Ranking<Score, ?> ranking;
    Function<Boolean, Comparator<Score>> order;
    Function<Score, Object> key = Score::game;
    Function<Score, Object> id = Score::position;
    boolean highest = true;

    Case(Random random) {
      chooseBase(random.nextInt(4));
      List<Runnable> modifiers =
          new ArrayList<>(
              List.<Runnable>of(
                  this::reverse,
                  this::reverse,
                  this::group,
                  this::ungroup,
                  this::distinct,
                  () -> ranking = ranking.parallel(),
                  () -> ranking = ranking.copying(Score::copy)));
      Collections.shuffle(modifiers, random);
      modifiers.stream().filter(modifier -> random.nextBoolean()).forEach(Runnable::run);
    }

    private void chooseBase(int base) {
      Function<Boolean, Comparator<Score>> points =
          high -> ReferenceSort.comparing(Score::points, Integer::compare, high);
      Function<Boolean, Comparator<Score>> time =
          high -> ReferenceSort.comparing(Score::time, String::compareTo, high);
      ranking =
          List.of(
                  ModifiersPropertiesTest_ScoreTopN.highest(),
                  ModifiersPropertiesTest_ScoreTopN.byText(),
                  ModifiersPropertiesTest_ScoreTopN.byFast(),
                  Ranking.of(ModifiersPropertiesTest_ScoreTopN.comparator()))
              .get(base);
      order =
          switch (base) {
            case 0 -> points;
            case 1 -> time;
            case 2 -> high -> points.apply(high).thenComparing(time.apply(!high));
            default -> high -> high ? points.apply(true) : points.apply(true).reversed();
          };
      key = base == 3 ? row -> null : key;
    }

    private void reverse() {
      ranking = ranking.reversed();
      highest = !highest;
    }

    private void group() {
      ranking = ranking.groupedBy(Score::country);
      key = Score::country;
    }

    private void ungroup() {
      ranking = ranking.ungrouped();
      key = row -> null;
    }

    private void distinct() {
      ranking = ranking.distinctBy(Score::player);
      id = Score::player;
    }

    Ranking<Score, Object> getRanking() {
      return (Ranking<Score, Object>) ranking;
    }

    /** Lists every group in the order first seen, even one that keeps no row. */
    Map<Object, List<Ranked<Score>>> computeExpected(List<Score> rows, int n, Ties ties) {
      Map<Object, List<Ranked<Score>>> groups = new LinkedHashMap<>();
      rows.forEach(row -> groups.put(key.apply(row), List.of()));
      Comparator<Score> bestFirst = order.apply(highest);
      groups.putAll(
          ReferenceSort.rank(
              ReferenceSort.distinct(rows, key, id, bestFirst, ties), key, bestFirst, n, ties));
      return groups;
    }
  }

  @Property(tries = 2500, seed = "11")
  void anyModifiers_everyCall_equalsReferenceSort(@ForAll Ties ties, @ForAll long seed)
      throws Exception {
    Random random = new Random(seed);
    Case tested = new Case(random);
    Ranking<Score, Object> ranking = tested.getRanking();
    List<Score> rows = createScores(random);
    int n = Samples.pick(random, 0, 1, 2, 3, 7, 17, 40, Integer.MAX_VALUE);
    Map<Object, List<Ranked<Score>>> ranked = tested.computeExpected(rows, n, ties);
    Map<Object, List<Score>> top = n == 0 ? Map.of() : getRows(ranked, 0, Integer.MAX_VALUE);

    assertThat(Calls.getEntries(Calls.of(ranking).run(rows, n, ties, random)))
        .as("%s", ranking)
        .isEqualTo(Calls.getEntries(top));
    assertThat(ranking.rank(rows, n, ties))
        .isEqualTo(ranked.values().stream().flatMap(List::stream).toList());
    assertThat(ranking.select(rows, n, ties))
        .isEqualTo(top.values().stream().flatMap(List::stream).toList());
    assertThat(Calls.getEntries(accumulateThroughStorage(ranking, rows, n, ties, random)))
        .isEqualTo(Calls.getEntries(top));

    List<Group<Score, Object>> groups = new ArrayList<>();
    getRows(ranked, 0, Integer.MAX_VALUE)
        .forEach((key, retained) ->
            groups.add(
                new Group<>(
                    key,
                    retained,
                    rows.stream()
                        .filter(row -> Objects.equals(key, tested.key.apply(row)))
                        .count())));
    assertThat(ranking.groups(rows, n, ties))
        .isEqualTo(groups)
        .isEqualTo(rows.parallelStream().collect(ranking.groups(n, ties)));

    Map<Object, List<Ranked<Score>>> all =
        tested.computeExpected(rows, Integer.MAX_VALUE, Ties.FIRST);
    int offset = Samples.pick(random, 0, 1, 15, Integer.MAX_VALUE);
    assertThat(Calls.getEntries(ranking.page(rows, offset, n)))
        .isEqualTo(Calls.getEntries(getRows(all, offset, n)));
    Map<Object, Score> best = new LinkedHashMap<>();
    all.forEach((key, group) -> best.put(key, group.get(0).row()));
    assertThat(Calls.getEntries(ranking.best(rows)))
        .isEqualTo(Calls.getEntries(best))
        .isEqualTo(Calls.getEntries(rows.parallelStream().collect(ranking.best())));
  }

  /** One third is stored, one is rebuilt from its rows, and one is added to their merger. */
  private static Map<Object, List<Score>> accumulateThroughStorage(
      Ranking<Score, Object> ranking, List<Score> rows, int n, Ties ties, Random random)
      throws Exception {
    int third = rows.size() / 3;
    Accumulator<Score, Object> first = ranking.accumulator(n, ties);
    first.addAll(rows.subList(0, third));
    Accumulator<Score, Object> second = ranking.accumulator(n, ties);
    second.addAll(rows.subList(third, 2 * third));
    Accumulator<Score, Object> rebuilt = ranking.accumulator(n, ties);
    rebuilt.addAll(second.rows());
    Accumulator<Score, Object> stored =
        random.nextInt(20) == 0 ? Flink.read(Flink.write(first)) : Serial.copy(first);
    stored.merge(rebuilt);
    stored.addAll(rows.subList(2 * third, rows.size()));
    return stored.result();
  }

  private static List<Score> createScores(Random random) {
    int players = Samples.pick(random, 2, 12, 200);
    int values = Samples.pick(random, 3, 30, 1000);
    int slope = Samples.pick(random, 0, 0, 1);
    return IntStream.range(0, random.nextInt(Samples.pick(random, 8, 80, 400)))
        .mapToObj(position ->
            new Score(
                random.nextInt(3),
                Samples.pick(random, "fr", "jp", null),
                Samples.orNull(random, random.nextInt(players)),
                Samples.orNull(random, random.nextInt(values) + slope * position),
                Samples.orNull(random, "t" + random.nextInt(values)),
                position))
        .toList();
  }

  private static Map<Object, List<Score>> getRows(
      Map<Object, List<Ranked<Score>>> ranked, int offset, int limit) {
    Map<Object, List<Score>> rows = new LinkedHashMap<>();
    ranked.forEach((key, group) ->
        rows.put(key, group.stream().skip(offset).limit(limit).map(Ranked::row).toList()));
    return rows;
  }
}
