package dev.topn.tests.complexity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LeaderboardCostsTest {
  record Score(@GroupBy int group, int id, @OrderBy int points) {}

  private static final int MILLION = 1_000_000;

  private static Leaderboard<Score, Void, Integer> createCountingBoard(AtomicLong comparisons) {
    Comparator<Score> counting =
        (a, b) -> {
          comparisons.incrementAndGet();
          return Integer.compare(a.points(), b.points());
        };
    return Ranking.of(counting).leaderboard(Score::id);
  }

  @Test
  void tiedRows_putIsLogarithmicAndReadsDoNotCompare() {
    AtomicLong comparisons = new AtomicLong();
    Leaderboard<Score, Void, Integer> board = createCountingBoard(comparisons);
    List<Integer> sizes = new ArrayList<>();
    board.watch(1, Ties.RANK, change -> sizes.add(change.entered().size()));
    IntStream.range(0, 1 << 17).forEach(id -> board.put(new Score(0, id, 0)));

    assertThat(comparisons.getAndSet(0)).isLessThan(25L << 17);
    assertThat(sizes).hasSize(1 << 17).allMatch(size -> size == 1);
    assertThat(board.rankOf(100_000))
        .hasValue(new Ranked<>(new Score(0, 100_000, 0), 100_001, 1, 1));
    assertThat(board.top(null, 1, Ties.LAST).get(0).row().id()).isEqualTo((1 << 17) - 1);
    assertThat(comparisons).hasValue(0);
  }

  /** A linear walk in any of these calls would take hours, and compare or read every row. */
  @Test
  void millionTies_mergeRangeAndRankCallsAreLogarithmic() {
    AtomicLong comparisons = new AtomicLong();
    Leaderboard<Score, Void, Integer> board = createCountingBoard(comparisons);
    board.putAll(IntStream.range(0, MILLION).mapToObj(id -> new Score(0, id, 0)).toList());
    Score tie = new Score(0, -1, 0);
    int rounds = 20_000;
    comparisons.set(0);

    for (int round = 0; round < rounds; round++) {
      int id = MILLION / 2 + round;
      board.mergeRow(new Score(0, id, 0), (_, added) -> added);
      assertThat(board.countRange(tie, tie)).isEqualTo(MILLION - round);
      assertThat(board.previewRank(tie)).isEqualTo(new Ranked<>(tie, MILLION - round + 1, 1, 1));
      assertThat(board.getPercentRank(id)).hasValue(0);
      assertThat(board.getRange(tie, tie, id, 1).getFirst().row().id()).isEqualTo(id);
      assertThat(board.rankSubset(List.of(id, 0)).getLast().rowNumber()).isEqualTo(2);
      assertThat(board.trimGroup(null, MILLION - round - 1)).hasSize(1);
    }

    assertThat(comparisons.get()).isLessThan(200L * rounds);
  }

  /** Even ids share one hash code. Odd ones have small ones, like those that stand in for it. */
  private record Id(int number, AtomicLong callCount) implements Comparable<Id> {
    @Override
    public int hashCode() {
      return number % 2 == 0 ? 7 : number / 2;
    }

    @Override
    public boolean equals(Object other) {
      callCount.incrementAndGet();
      return other instanceof Id id && id.number == number;
    }

    @Override
    public int compareTo(Id other) {
      callCount.incrementAndGet();
      return Integer.compare(number, other.number);
    }
  }

  @Test
  void collidingIds_growShrinkAndRegrow_stayLogarithmic() {
    int rows = 20_000;
    AtomicLong callCount = new AtomicLong();
    Leaderboard<Score, Integer, Id> board =
        LeaderboardCostsTest_ScoreTopN.highest().leaderboard(row -> new Id(row.id(), callCount));
    List<Score> all = IntStream.range(0, rows).mapToObj(id -> new Score(0, id, -id)).toList();

    board.putAll(all.subList(0, rows / 2));
    all.forEach(board::put);
    all.subList(100, rows).forEach(row -> board.remove(new Id(row.id(), callCount)));
    assertThat(board.rows()).isEqualTo(all.subList(0, 100));
    assertThat(board.get(new Id(100, callCount))).isEmpty();
    board.putAll(all);

    assertThat(board.size()).isEqualTo(rows);
    assertThat(all)
        .allMatch(
            row -> board.rankOf(new Id(row.id(), callCount)).orElseThrow().rank() == row.id() + 1);
    assertThat(callCount.get())
        .as("a list of them would take 10,000 a row")
        .isLessThan(400L * rows);
  }

  /**
   * Prints the bytes for each row of a million groups, and then what is left once they have gone.
   */
  public static void main(String[] args) {
    Leaderboard<Score, Integer, Integer> board =
        LeaderboardCostsTest_ScoreTopN.highest().leaderboard(Score::id);
    long empty = measureLiveBytes();
    for (int groups : List.of(MILLION, 1)) {
      IntStream.range(0, MILLION).forEach(id -> board.put(new Score(id % groups, id, id % 1000)));
      System.out.println((measureLiveBytes() - empty) / MILLION);
      IntStream.range(1, MILLION).forEach(board::remove);
      System.out.println((measureLiveBytes() - empty) / 1000);
    }
    System.out.println(board.size());
  }

  private static long measureLiveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  @Test
  void memory_isProportionalToRows() throws Exception {
    List<Long> printed =
        Jvm.run("-Xmx600m", LeaderboardCostsTest.class).lines().map(Long::valueOf).toList();

    assertThat(printed.get(0)).as("bytes for a group of one, with its row").isLessThan(340);
    assertThat(printed.get(2)).as("bytes for each row of one group").isLessThan(140);
    assertThat(printed).endsWith(1L);
    assertThat(List.of(printed.get(1), printed.get(3)))
        .as("kilobytes left")
        .allMatch(left -> left < 1000);
  }
}
