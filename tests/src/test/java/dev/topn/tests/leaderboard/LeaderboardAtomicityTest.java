package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import java.util.List;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.StressOptions;
import org.junit.jupiter.api.Test;

/**
 * Lincheck runs these calls from several threads, and looks for answers that no order of them
 * gives.
 */
@Param(name = "small", gen = IntGen.class, conf = "0:2")
public class LeaderboardAtomicityTest {
  record Score(@GroupBy int game, int player, @OrderBy int points) {}

  private final Leaderboard<Score, Integer, Integer> board =
      LeaderboardAtomicityTest_ScoreTopN.highest().leaderboard(Score::player);

  @Operation
  public String put(@Param(name = "small") int player, @Param(name = "small") int points) {
    return board.put(new Score(points / 2, player, points)).toString();
  }

  @Operation
  public void putAll(@Param(name = "small") int points) {
    board.putAll(List.of(new Score(0, 0, points), new Score(0, 1, points)));
  }

  @Operation
  public String update(@Param(name = "small") int player) {
    return board.update(player, score -> new Score(0, player, score.points() + 1)).toString();
  }

  @Operation
  public String remove(@Param(name = "small") int player) {
    return board.remove(player).toString();
  }

  @Operation
  public String rankOf(@Param(name = "small") int player) {
    return board.rankOf(player).toString();
  }

  @Operation
  public String top() {
    return board.top(0, 2, Ties.RANK).toString();
  }

  @Operation
  public String rows() {
    return board.rows().toString();
  }

  @Operation
  public String mergeRow(@Param(name = "small") int player) {
    return board
        .mergeRow(new Score(0, player, 1), (a, b) -> new Score(0, player, a.points() + b.points()))
        .toString();
  }

  @Operation
  public String removeGroup() {
    return board.removeGroup(0).toString();
  }

  @Operation
  public String trimGroup() {
    return board.trimGroup(0, 1).toString();
  }

  @Operation
  public String removeRows(@Param(name = "small") int points) {
    return board.removeRows(score -> score.points() == points).toString();
  }

  @Operation
  public String select() {
    return board.select(2).toString();
  }

  @Operation
  public String selectPage() {
    return board.selectPage(1, 2).toString();
  }

  @Operation
  public String getRange(@Param(name = "small") int points) {
    return board.getRange(new Score(0, 0, points), new Score(0, 0, 1), 0, 2).toString();
  }

  @Operation
  public int countRange(@Param(name = "small") int points) {
    return board.countRange(new Score(0, 0, points), new Score(0, 0, 1));
  }

  @Operation
  public String previewRank(@Param(name = "small") int player) {
    return board.previewRank(new Score(0, player, 1)).toString();
  }

  @Operation
  public String rankSubset() {
    return board.rankSubset(List.of(0, 1)).toString();
  }

  @Operation
  public String getPercentRank(@Param(name = "small") int player) {
    return board.getPercentRank(player).toString();
  }

  @Operation
  public String readAtomically() {
    return board.readAtomically(() -> board.get(0) + " " + board.get(1) + " " + board.size());
  }

  @Operation
  public String watch() {
    try (Leaderboard.SnapshotWatch<Score> watch = board.watch(2, Ties.FIRST, _ -> {})) {
      return watch.getInitialRows().toString();
    }
  }

  /** Lincheck rewrites every class that is loaded, so it gets a JVM of its own. */
  @Test
  void operations_areLinearizable() throws Exception {
    assertThat(Jvm.run("-Xmx512m", LeaderboardAtomicityTest.class)).contains("atomic");
  }

  public static void main(String[] args) {
    new StressOptions()
        .iterations(50)
        .invocationsPerIteration(200)
        .threads(2)
        .actorsPerThread(4)
        .check(LeaderboardAtomicityTest.class);
    System.out.println("atomic");
  }
}
