package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Samples;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A board equals {@code rank} over its present rows, as it grows, churns and empties. */
class LeaderboardPropertiesTest {
  /** Mutable, so that some runs can change rows in place. */
  static final class Player implements Serializable {
    private static final long serialVersionUID = 1L;

    final int id;
    @GroupBy Integer league;

    @OrderBy
    @OrderBy(name = "fast", value = 1)
    int points;

    @OrderBy(name = "fast", value = 2, reversed = true)
    @OrderBy(name = "text")
    String time = "";

    Player(int id) {
      this.id = id;
    }

    Player copy() {
      Player copy = new Player(id);
      copy.league = league;
      copy.points = points;
      copy.time = time;
      return copy;
    }

    @Override
    public String toString() {
      return id + ":" + league + ":" + points + time;
    }
  }

  private static final List<Integer> KEYS = Arrays.asList(null, 0, 1);

  private Random random;
  private Ranking<Player, Integer> ranking;
  private Leaderboard<Player, Integer, Integer> board;
  private boolean isOpaque;
  private int values;
  private int leagues;

  /** Copies of the present rows, in the order in which they reached their values. */
  private final Map<Integer, Player> model = new LinkedHashMap<>();

  private final Map<Integer, Set<Integer>> received = new HashMap<>();

  private final Map<Integer, RecordingSubscriber<List<Ranked<Player>>>> published = new HashMap<>();

  /** The groups that the latest call has reported. */
  private final List<Integer> changedKeys = new ArrayList<>();

  /** 6,000 rows make a tree of three levels. */
  @Property(tries = 120, seed = "14")
  void randomWrites_readsAndChangesMatchRank(@ForAll Ties ties, @ForAll long seed)
      throws Exception {
    setUp(seed);
    int ids = random.nextInt(12) == 0 ? 6000 : Samples.pick(random, 6, 70, 400);
    int n = Samples.pick(random, 0, 1, 3, 70);
    boolean watchesFirst = random.nextBoolean();
    if (watchesFirst) {
      subscribe(n, ties);
    }
    board.putAll(
        random
            .ints(random.nextInt(ids), 0, ids)
            .distinct()
            .mapToObj(id -> recordInModel(mutate(new Player(id))))
            .toList());
    if (!watchesFirst) {
      subscribe(n, ties);
    }
    check(n, ties);
    for (int removalsInTen : List.of(0, 4, 10)) {
      for (int step = 1; step <= 3 * ids; step++) {
        changedKeys.clear();
        applyRandomWrite(ids, removalsInTen);
        assertThat(changedKeys).doesNotHaveDuplicates();
        if (ids < 10 || step % ids == 0) {
          check(n, ties);
        }
      }
      applyBulkRemoval();
      check(n, ties);
      assertThat(Serial.copy(board).rows()).hasToString(board.rows().toString());
    }
  }

  private void subscribe(int n, Ties ties) {
    board
        .watch(n, ties, this::applyToReplica)
        .getInitialRows()
        .forEach(row -> received.computeIfAbsent(row.league, _ -> new HashSet<>()).add(row.id));
    for (Integer key : KEYS) {
      published.put(
          key,
          RecordingSubscriber.subscribe(
              board.publishTop(key, n, ties, Runnable::run), Long.MAX_VALUE));
    }
  }

  private void applyToReplica(Leaderboard.Change<Player, Integer> change) {
    changedKeys.add(change.key());
    Set<Integer> top = received.computeIfAbsent(change.key(), _ -> new HashSet<>());
    boolean exact =
        change.left().stream().allMatch(row -> top.remove(row.id))
            && change.entered().stream().allMatch(row -> top.add(row.id));
    if (!exact) {
      // An exception would not reach the test.
      top.add(-1);
    }
  }

  private void applyBulkRemoval() {
    Integer key = KEYS.get(random.nextInt(KEYS.size()));
    List<Player> group = ranking.rank(listGroup(key)).stream().map(Ranked::row).toList();
    int n = random.nextInt(group.size() + 2);
    List<Player> expected;
    List<Player> removed;
    changedKeys.clear();
    switch (random.nextInt(3)) {
      case 0 -> {
        expected = group;
        removed = board.removeGroup(key);
      }
      case 1 -> {
        expected = group.stream().skip(n).toList();
        removed = board.trimGroup(key, n);
      }
      default -> {
        expected = board.rows().stream().filter(row -> row.id % 3 != 0).toList();
        removed = board.removeRows(row -> row.id % 3 != 0);
      }
    }
    assertThat(removed).hasToString(expected.toString());
    assertThat(changedKeys).doesNotHaveDuplicates();
    expected.forEach(row -> model.remove(row.id));
  }

  private List<Player> listGroup(Integer key) {
    return model.values().stream().filter(row -> Objects.equals(row.league, key)).toList();
  }

  private void setUp(long seed) {
    random = new Random(seed);
    values = Samples.pick(random, 1, 4, 50, 100_000);
    leagues = Samples.pick(random, 1, 1, 3);
    Ranking<Player, Integer> base =
        List.of(
                LeaderboardPropertiesTest_PlayerTopN.highest(),
                LeaderboardPropertiesTest_PlayerTopN.byFast(),
                LeaderboardPropertiesTest_PlayerTopN.byText())
            .get(random.nextInt(3));
    ranking =
        Samples.pick(
            random,
            base,
            base.reversed(),
            base.groupedBy(row -> row.league),
            base.copying(Player::copy));
    isOpaque = random.nextInt(5) == 0;
    if (isOpaque) {
      ranking = Ranking.of(base.order()).groupedBy(row -> row.league);
    }
    board = ranking.leaderboard(row -> row.id);
    model.clear();
    received.clear();
  }

  private void applyRandomWrite(int ids, int removalsInTen) {
    int id = random.nextInt(ids);
    if (random.nextInt(10) < removalsInTen) {
      assertThat(board.remove(id).isPresent()).isEqualTo(model.remove(id) != null);
    } else if (random.nextInt(3) == 0) {
      board.update(id, row -> recordInModel(mutate(row)));
    } else if (random.nextInt(3) == 0) {
      Player row = mutate(new Player(id));
      if (!model.containsKey(id)) {
        recordInModel(row);
      }
      Player stored =
          board.mergeRow(
              row,
              (current, added) -> {
                current.points = (current.points + added.points) % values;
                return recordInModel(current);
              });
      assertThat(stored)
          .isSameAs(board.get(id).orElseThrow())
          .hasToString(model.get(id).toString());
    } else if (random.nextInt(3) == 0) {
      Player row = mutate(board.get(id).orElseGet(() -> new Player(id)));
      Ranked<Player> preview = board.previewRank(row);
      board.put(recordInModel(row));
      assertThat(preview).hasToString(board.rankOf(id).orElseThrow().toString());
    } else if (random.nextBoolean()) {
      assertThat(model.containsKey(id))
          .isEqualTo(
              board
                  .put(
                      recordInModel(
                          mutate(board.get(id).map(Player::copy).orElseGet(() -> new Player(id)))))
                  .isPresent());
    } else {
      // Several rows are changed in place before any is put again. Under a comparator, that
      // would lose their order among ties.
      List<Player> rows =
          random
              .ints(3, 0, ids)
              .distinct()
              .mapToObj(each -> board.get(each).orElseGet(() -> new Player(each)))
              .map(row -> mutate(isOpaque ? row.copy() : row))
              .toList();
      board.putAll(rows.stream().map(this::recordInModel).toList());
    }
  }

  /** Half of the time the values stay as they are. */
  private Player mutate(Player row) {
    if (random.nextBoolean()) {
      row.league = random.nextInt(leagues) == 0 ? null : random.nextInt(2);
      row.points = random.nextInt(values);
      row.time = "t" + random.nextInt(Math.min(values, 9));
    }
    return row;
  }

  private Player recordInModel(Player row) {
    Player old = model.get(row.id);
    if (old != null
        && !(Objects.equals(old.league, row.league) && ranking.order().compare(old, row) == 0)) {
      model.remove(row.id);
    }
    model.put(row.id, row.copy());
    return row;
  }

  private void check(int n, Ties ties) {
    assertThat(board.size()).isEqualTo(model.size());
    assertThat(board.keys())
        .containsExactlyInAnyOrderElementsOf(ranking.best(model.values()).keySet());
    checkFlatReads(n);
    for (Integer key : KEYS) {
      List<Player> group = listGroup(key);
      List<Ranked<Player>> all = ranking.rank(group);
      List<Ranked<Player>> top = ranking.rank(group, n, ties);
      assertThat(board.size(key)).isEqualTo(all.size());
      assertSame(board.page(key, 0, Integer.MAX_VALUE), all);
      assertSame(board.top(key, n, ties), top);
      assertSame(published.get(key).getValues().getLast(), top);
      checkRange(key, all);
      assertThat(received.getOrDefault(key, Set.of()))
          .isEqualTo(top.stream().map(ranked -> ranked.row().id).collect(Collectors.toSet()));
      assertSame(
          all.stream().map(ranked -> board.rankOf(ranked.row().id).orElseThrow()).toList(), all);
      if (!all.isEmpty()) {
        int index = random.nextInt(all.size());
        assertSame(
            board.around(all.get(index).row().id, 2, 70),
            all.subList(Math.max(0, index - 2), Math.min(all.size(), index + 71)));
        assertSame(board.page(key, index, Integer.MAX_VALUE), all.subList(index, all.size()));
        assertThat(board.getPercentRank(all.get(index).row().id))
            .hasValue(all.size() == 1 ? 0 : (all.get(index).rank() - 1.0) / (all.size() - 1));
      }
    }
  }

  private void checkFlatReads(int n) {
    List<List<Ranked<Player>>> groups =
        board.keys().stream().map(key -> ranking.rank(listGroup(key))).toList();
    assertSame(board.select(n), groups.stream().flatMap(rows -> rows.stream().limit(n)).toList());
    assertSame(
        board.selectPage(2, n),
        groups.stream().flatMap(rows -> rows.stream().skip(2).limit(n)).toList());

    List<Integer> ids = random.ints(12, 0, model.size() + 3).boxed().toList();
    assertSame(
        board.rankSubset(ids),
        ids.stream()
            .filter(model::containsKey)
            .map(id -> model.get(id).league)
            .distinct()
            .flatMap(key ->
                ranking
                    .rank(listGroup(key).stream().filter(row -> ids.contains(row.id)).toList())
                    .stream())
            .toList());
  }

  private void checkRange(Integer key, List<Ranked<Player>> all) {
    Player bound =
        mutate(all.isEmpty() ? new Player(-1) : all.get(random.nextInt(all.size())).row().copy());
    Player otherBound = mutate(new Player(-1));
    bound.league = key;
    otherBound.league = key;
    Comparator<Player> order = ranking.order();
    List<Ranked<Player>> range =
        all.stream()
            .filter(ranked ->
                Integer.signum(order.compare(ranked.row(), bound))
                        * Integer.signum(order.compare(ranked.row(), otherBound))
                    <= 0)
            .toList();

    assertThat(board.countRange(bound, otherBound)).isEqualTo(range.size());
    assertSame(board.getRange(bound, otherBound, 0, Integer.MAX_VALUE), range);
    assertSame(board.getRange(otherBound, bound, 2, 3), range.stream().skip(2).limit(3).toList());
  }

  private static void assertSame(List<Ranked<Player>> actual, List<Ranked<Player>> expected) {
    assertThat(actual.toString()).isEqualTo(expected.toString());
  }

  @Property(tries = 150, seed = "15")
  void putAll_comparatorThrows_boardIsUnchanged(@ForAll long seed) {
    setUp(seed);
    Comparator<Player> failing =
        (a, b) ->
            a.id != b.id && a.id < 0
                ? 1 / (a.id + 1) + 1 / (b.id + 1)
                : Integer.compare(a.points, b.points);
    Leaderboard<Player, Integer, Integer> guarded =
        Ranking.of(failing).reversed().groupedBy(row -> row.league).leaderboard(row -> row.id);
    IntStream.range(0, 300).forEach(id -> guarded.put(mutate(new Player(id))));
    List<Object> changes = new ArrayList<>();
    guarded.watch(3, Ties.RANK, changes::add);
    Supplier<List<?>> answers =
        () -> guarded.keys().stream().map(key -> guarded.top(key, 1000)).toList();
    List<?> before = answers.get();
    List<Player> rows =
        new ArrayList<>(random.ints(200, 0, 400).mapToObj(id -> mutate(new Player(id))).toList());
    rows.get(0).league = 77;
    rows.add(new Player(-1));

    assertThatThrownBy(() -> guarded.putAll(rows)).isInstanceOf(ArithmeticException.class);
    assertThat(answers.get()).isEqualTo(before);
    assertThat(guarded.size()).isEqualTo(300);
    guarded.remove(-5);
    assertThat(changes).isEmpty();
  }
}
