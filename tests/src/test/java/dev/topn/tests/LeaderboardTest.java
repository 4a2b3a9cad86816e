package dev.topn.tests;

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
import dev.topn.tests.support.Flink;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Cases that have broken other leaderboards, bad input, listeners and storage. */
class LeaderboardTest {
  record Score(@GroupBy String game, String player, @OrderBy long points) implements Serializable {
    @Override
    public String toString() {
      return player + points;
    }
  }

  static final class Mutable implements Serializable {
    private static final long serialVersionUID = 1L;

    @GroupBy int league;
    @OrderBy int points;
    int id;
  }

  private static final Ranking<Score, String> SCORES = LeaderboardTest_ScoreTopN.highest();

  private final Leaderboard<Score, String, String> board = SCORES.leaderboard(Score::player);
  private final List<String> received = new ArrayList<>();

  /** Puts the scores of the players a, b, c and so on, and then watches. */
  private Leaderboard.Watch putAndWatch(int n, long... points) {
    IntStream.range(0, points.length)
        .forEach(index -> put(Character.toString('a' + index), points[index]));
    return board.watch(
        n,
        Ties.FIRST,
        change -> received.add(change.key() + " -" + change.left() + " +" + change.entered()));
  }

  private void put(String player, long points) {
    board.put(new Score("go", player, points));
  }

  private String describeTop(int n) {
    return board.top("go", n).stream().map(Ranked::row).toList().toString();
  }

  @Test
  void evictedRow_removed_reportsNoChange() {
    putAndWatch(1, 5);
    put("b", 6);
    put("c", 7);
    board.remove("b");

    assertThat(received).containsExactly("go -[a5] +[b6]", "go -[b6] +[c7]");
    assertThat(describeTop(3)).isEqualTo("[c7, a5]");
  }

  @Test
  void remove_justOutsideTiedTop_reportsOnlyUnderDenseRank() {
    putAndWatch(3, 9, 8, 8, 7, 6);
    List<Object> dense = new ArrayList<>();
    board.watch(3, Ties.DENSE_RANK, change -> dense.add(List.of(change.left(), change.entered())));
    board.remove("d");

    assertThat(received).isEmpty();
    assertThat(describeTop(3)).isEqualTo("[a9, b8, c8]");
    assertThat(dense).hasToString("[[[d7], [e6]]]");
    assertThat(board.rankOf("e").orElseThrow())
        .hasToString("Ranked[row=e6, rowNumber=4, rank=4, denseRank=3]");
  }

  @Test
  void remove_outsideTop_reportsNoChange() {
    putAndWatch(3, 9, 8, 8, 7, 6, 5, 4, 3);

    assertThat(board.remove("h")).hasValue(new Score("go", "h", 3));
    assertThat(received).isEmpty();
    assertThat(board.size("go")).isEqualTo(7);
  }

  @Test
  void putAll_twoIdsSwap_reportsOneNetChange() {
    putAndWatch(1, 9, 8);
    board.putAll(List.of(new Score("go", "a", 7), new Score("go", "b", 9)));

    assertThat(received).containsExactly("go -[a9] +[b9]");
  }

  @Test
  void update_lowerScore_movesBehindPeers() {
    putAndWatch(2, 9, 8, 7);

    assertThat(board.update("a", score -> new Score("go", "a", score.points() - 2)))
        .hasValue(new Score("go", "a", 7));
    assertThat(received).containsExactly("go -[a9] +[c7]");
    assertThat(describeTop(3)).isEqualTo("[b8, c7, a7]");
  }

  @Test
  void put_newKey_reportsLeavingFirst() {
    putAndWatch(1, 9);

    assertThat(board.put(new Score("chess", "a", 1))).hasValue(new Score("go", "a", 9));
    assertThat(received).containsExactly("go -[a9] +[]", "chess -[] +[a1]");
    assertThat(board.keys()).containsExactly("chess");
  }

  @Test
  void remove_twice_secondIsEmpty() {
    putAndWatch(1, 9, 8);

    assertThat(board.remove("a")).isPresent();
    assertThat(board.remove("a")).isEmpty();
    assertThat(received).containsExactly("go -[a9] +[b8]");
  }

  @Test
  void longScores_beyondDoublePrecision_doNotTie() {
    putAndWatch(0, 1L << 53, (1L << 53) + 1);

    assertThat(board.top("go", 1, Ties.RANK))
        .map(ranked -> ranked.row().player())
        .containsExactly("b");
  }

  @Test
  void unknownIdOrKey_givesEmptyResult() {
    assertThat(List.of(board.get("x"), board.rankOf("x"), board.update("x", score -> score)))
        .allMatch(Optional::isEmpty);
    assertThat(List.of(board.top("x", 1), board.page(null, 0, 1), board.around("x", 1, 1)))
        .allMatch(List::isEmpty);
  }

  @Test
  void invalidArguments_throwAndChangeNothing() {
    putAndWatch(1, 9);
    Map<String, ThrowingCallable> nulls =
        Map.of(
            "a null row", () -> board.putAll(Arrays.asList(new Score("go", "b", 10), null)),
            "whose id is null", () -> put(null, 10),
            "id must not", () -> board.rankOf(null),
            "change must not return", () -> board.update("a", score -> null),
            "listener", () -> board.watch(1, Ties.FIRST, null));
    Map<String, ThrowingCallable> illegal =
        Map.of(
            "n must not", () -> board.top("go", -1),
            "offset", () -> board.page("go", -1, 1),
            "limit", () -> board.page("go", 1, -1),
            "before", () -> board.around("a", -1, 1),
            "after", () -> board.around("a", 1, -1),
            "a became b", () -> board.update("a", score -> new Score("go", "b", 1)));

    nulls.forEach((cause, call) ->
        assertThatNullPointerException().isThrownBy(call).withMessageContaining(cause));
    illegal.forEach((cause, call) ->
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause));
    assertThatIllegalStateException()
        .isThrownBy(() -> board.update("a", score -> board.remove("a").orElseThrow()))
        .withMessageContaining("must not change the leaderboard");
    assertThat(describeTop(9)).isEqualTo("[a9]");
    assertThat(received).isEmpty();
  }

  @Test
  void distinctByOrParallel_isRejected() {
    for (Ranking<Score, String> ranking :
        List.of(SCORES.parallel(), SCORES.distinctBy(Score::points))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> ranking.leaderboard(Score::player))
          .withMessageContaining("Leave distinctBy and parallel out");
    }
  }

  @Test
  void put_reusedObject_throws() {
    Leaderboard<Mutable, Integer, Integer> mutables =
        LeaderboardTest_MutableTopN.highest().leaderboard(row -> row.id);
    Mutable row = new Mutable();
    mutables.put(row);
    row.id = 1;

    assertThatIllegalStateException()
        .isThrownBy(() -> mutables.put(row))
        .withMessageContaining("copying()");
    assertThatThrownBy(() -> Serial.write(mutables))
        .hasMessageContaining("Cannot store a leaderboard");
  }

  @Test
  void listener_throwsWritesOrAwaitsOneWrite_deliveryContinues() throws Exception {
    List<Throwable> uncaught = new ArrayList<>();
    board.watch(
        1,
        Ties.FIRST,
        change -> {
          if (change.left().isEmpty()) {
            put("b", 2);
            CompletableFuture.runAsync(() -> put("c", 3)).orTimeout(30, TimeUnit.SECONDS).join();
            throw new ArithmeticException();
          }
        });
    Leaderboard.Watch watch = putAndWatch(1);
    Thread writer = new Thread(() -> put("a", 1));
    writer.setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    writer.start();
    writer.join();
    watch.close();
    put("d", 4);

    assertThat(received).containsExactly("go -[] +[a1]", "go -[a1] +[b2]", "go -[b2] +[c3]");
    assertThat(uncaught).singleElement().isInstanceOf(ArithmeticException.class);
  }

  @Test
  void listener_concurrentWriters_receivesChangesInOrder() {
    putAndWatch(1, 0);
    IntStream.range(0, 20_000)
        .parallel()
        .forEach(_ -> board.update("a", score -> new Score("go", "a", score.points() + 1)));

    assertThat(received)
        .isEqualTo(
            IntStream.range(0, 20_000)
                .mapToObj(index -> "go -[a" + index + "] +[a" + (index + 1) + "]")
                .toList());
  }

  @Test
  void serialize_keepsRowsAndDropsListeners() throws Exception {
    putAndWatch(1, 8, 9, 8);
    Path fixtures = Path.of("src/test/resources/stored/0.2.0");
    List<Leaderboard<Score, String, String>> copies =
        List.of(
            Serial.copy(board),
            Flink.read(Flink.write(board)),
            Serial.read(Files.readAllBytes(fixtures.resolve("leaderboard.ser"))),
            Flink.read(Files.readAllBytes(fixtures.resolve("leaderboard.kryo"))));

    for (Leaderboard<Score, String, String> copy : copies) {
      copy.put(new Score("go", "b", 8));
      assertThat(copy.rows()).hasToString("[a8, c8, b8]");
    }
    assertThat(received).isEmpty();
  }

  /** Writes this release's stored forms into a directory. */
  public static void main(String[] args) throws Exception {
    LeaderboardTest test = new LeaderboardTest();
    test.putAndWatch(1, 8, 9, 8);
    Files.write(Path.of(args[0], "leaderboard.ser"), Serial.write(test.board));
    Files.write(Path.of(args[0], "leaderboard.kryo"), Flink.write(test.board));
  }
}
