package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Merges, bulk writes and atomic reads: their failures, and what they report to listeners. */
class LeaderboardWritesTest {
  record Score(@GroupBy String game, String player, @OrderBy long points) {
    Score plus(Score other) {
      return new Score(game, player, points + other.points);
    }

    @Override
    public String toString() {
      return player + points;
    }
  }

  static final class Counter {
    final int id;
    @OrderBy int count;

    Counter(int id, int count) {
      this.id = id;
      this.count = count;
    }
  }

  private static final Score A = new Score("go", "a", 9);
  private static final Score B = new Score("go", "b", 8);

  private final Leaderboard<Score, String, String> board =
      LeaderboardWritesTest_ScoreTopN.highest().leaderboard(Score::player);
  private final List<String> received = new ArrayList<>();

  private void watch(int n) {
    board.watch(
        n,
        Ties.FIRST,
        change -> received.add(change.key() + " -" + change.left() + " +" + change.entered()));
  }

  @Test
  void mergeRow_concurrentIncrementsOfNewIds_losesNoPoint() {
    IntStream.range(0, 200_000)
        .parallel()
        .forEach(index -> board.mergeRow(new Score("go", "p" + index % 50_000, 1), Score::plus));

    assertThat(board.rows()).hasSize(50_000).allMatch(score -> score.points() == 4);
  }

  @Test
  void invalidCalls_throwWithCauseAndChangeNothing() {
    board.putAll(List.of(A, B));
    watch(2);
    Map<String, ThrowingCallable> nulls =
        Map.ofEntries(
            Map.entry("a null row", () -> board.mergeRow(null, Score::plus)),
            Map.entry("whose id is null", () -> board.previewRank(new Score("go", null, 1))),
            Map.entry("combine must not be", () -> board.mergeRow(A, null)),
            Map.entry("combine must not return", () -> board.mergeRow(A, (_, _) -> null)),
            Map.entry("condition", () -> board.removeRows(null)),
            Map.entry("bound", () -> board.countRange(null, A)),
            Map.entry("otherBound", () -> board.getRange(A, null, 0, 1)),
            Map.entry("ids must not", () -> board.rankSubset(null)),
            Map.entry("id must not be", () -> board.rankSubset(Arrays.asList("a", null))),
            Map.entry("id must not", () -> board.getPercentRank(null)),
            Map.entry("reads", () -> board.readAtomically(null)),
            Map.entry("ties", () -> board.publishTop("go", 1, null, Runnable::run)),
            Map.entry("executor", () -> board.publishTop("go", 1, Ties.FIRST, null)));
    Map<String, ThrowingCallable> illegalArguments =
        Map.of(
            "a became b", () -> board.mergeRow(A, (_, _) -> B),
            "keys are go and chess", () -> board.countRange(A, new Score("chess", "c", 1)),
            "n must not be negative, but is -1", () -> board.trimGroup("go", -1),
            "n must not be negative, but is -2", () -> board.select(-2),
            "offset", () -> board.selectPage(-1, 1),
            "limit", () -> board.getRange(A, B, 0, -1));
    Map<String, ThrowingCallable> nestedWrites =
        Map.of(
            "inside readAtomically", () -> board.readAtomically(() -> board.remove("a")),
            "A function", () -> board.mergeRow(A, (_, _) -> board.removeGroup("go").getFirst()),
            "condition",
                () -> board.removeRows(row -> row.equals(A) || board.remove("a").isEmpty()));

    nulls.forEach((cause, call) ->
        assertThatNullPointerException().isThrownBy(call).withMessageContaining(cause));
    illegalArguments.forEach((cause, call) ->
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause));
    nestedWrites.forEach((cause, call) ->
        assertThatIllegalStateException().isThrownBy(call).withMessageContaining(cause));
    assertThat(board.rows()).containsExactly(A, B);
    assertThat(received).isEmpty();
  }

  @Test
  void reads_unknownKeyOrId_areEmpty() {
    assertThat(board.getPercentRank("x")).isEmpty();
    assertThat(board.countRange(A, B)).isZero();
    assertThat(
            List.of(
                board.getRange(A, B, 0, 1),
                board.rankSubset(List.of("x")),
                board.select(1),
                board.removeGroup("x")))
        .allMatch(List::isEmpty);
  }

  @Test
  void putAll_rowLeavesAndReturns_reportsNothing() {
    board.put(A);
    watch(1);
    board.putAll(List.of(new Score("go", "b", 10), B));

    assertThat(received).isEmpty();
  }

  @Test
  void putAll_mutatedRowLeavesAndReturns_reportsItInBoth() {
    Leaderboard<Counter, Void, Integer> counters =
        LeaderboardWritesTest_CounterTopN.highest().leaderboard(counter -> counter.id);
    Counter leader = new Counter(1, 5);
    counters.put(leader);
    List<Leaderboard.Change<Counter, Void>> changes = new ArrayList<>();
    counters.watch(1, Ties.FIRST, changes::add);
    leader.count = 7;
    counters.putAll(List.of(new Counter(2, 6), leader));

    assertThat(changes)
        .containsExactly(new Leaderboard.Change<>(null, List.of(leader), List.of(leader)));
  }

  @Test
  void bulkWrites_severalGroups_reportOneChangeForEach() {
    watch(2);
    board.putAll(
        List.of(
            B, new Score("chess", "c", 1), A, new Score("go", "d", 7), new Score("go", "e", 6)));
    board.removeRows(score -> score.points() != 6);
    board.removeGroup("go");

    assertThat(received)
        .containsExactlyInAnyOrder(
            "go -[] +[a9, b8]",
            "chess -[] +[c1]",
            "chess -[c1] +[]",
            "go -[b8, a9] +[e6]",
            "go -[e6] +[]");
    assertThat(board.keys()).isEmpty();
  }

  @Test
  void putAll_emptyBoardAndRepeatedId_equalsPuttingEach() {
    board.putAll(List.of(A, B, new Score("go", "c", 8), new Score("go", "a", 8), B));

    assertThat(board.rows()).hasToString("[b8, c8, a8]");
  }

  @Test
  void putAll_emptyBoardAndComparatorThrows_leavesItEmptyAndUsable() {
    Comparator<Score> failing =
        (a, b) -> a.equals(b) ? 0 : Long.compare(100 / a.points(), 100 / b.points());
    Leaderboard<Score, String, String> guarded =
        Ranking.of(failing).groupedBy(Score::game).leaderboard(Score::player);
    guarded.watch(1, Ties.FIRST, change -> received.add(change.entered().toString()));

    assertThatThrownBy(
            () -> guarded.putAll(List.of(new Score("chess", "c", 1), A, new Score("go", "z", 0))))
        .isInstanceOf(ArithmeticException.class);
    assertThat(guarded.keys()).isEmpty();
    assertThat(guarded.get("c")).isEmpty();
    guarded.put(A);
    assertThat(received).containsExactly("[a9]");
  }

  @Test
  void watch_duringConcurrentWrites_initialRowsAndChangesGiveExactReplica() throws Exception {
    Thread writer =
        Thread.ofPlatform()
            .start(() ->
                IntStream.range(0, 20_000)
                    .forEach(index ->
                        board.mergeRow(new Score("go", "p" + index % 7, index), Score::plus)));
    List<List<Score>> replicas = new ArrayList<>();
    do {
      List<Score> replica = new ArrayList<>();
      synchronized (replica) {
        replica.addAll(
            board
                .watch(
                    3,
                    Ties.FIRST,
                    change -> {
                      synchronized (replica) {
                        change.left().forEach(replica::remove);
                        replica.addAll(change.entered());
                      }
                    })
                .getInitialRows());
      }
      replicas.add(replica);
    } while (!writer.join(Duration.ofMillis(2)) && replicas.size() < 20);
    writer.join();

    List<Score> expected = board.select(3).stream().map(Ranked::row).toList();
    assertThat(replicas)
        .allSatisfy(replica -> assertThat(replica).containsExactlyInAnyOrderElementsOf(expected));
  }
}
