package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Samples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A leaderboard is exact once each row that was mutated in place has been put again. */
class MutableLeaderboardTest {
  private static final AtomicLong READ_COUNT = new AtomicLong();

  /** It has no hashCode, so nothing but a comparison shows that it has changed. */
  static final class Stats implements Comparable<Stats> {
    int points;

    @Override
    public int compareTo(Stats other) {
      READ_COUNT.incrementAndGet();
      if (points < 0 || other.points < 0) {
        throw new ArithmeticException();
      }
      return Integer.compare(points, other.points);
    }
  }

  record Member(int id, @OrderBy @OrderBy(name = "tiered", value = 2) Stats stats) {
    @OrderBy(name = "tiered", value = 1)
    @OrderBy(name = "readable", value = 1)
    int level() {
      READ_COUNT.incrementAndGet();
      return stats.points % 5;
    }

    @OrderBy(name = "readable", value = 2)
    int experience() {
      return stats.points;
    }
  }

  private static final List<Ranking<Member, Void>> RANKINGS =
      List.of(
          MutableLeaderboardTest_MemberTopN.highest(),
          MutableLeaderboardTest_MemberTopN.byTiered(),
          MutableLeaderboardTest_MemberTopN.byReadable(),
          Ranking.of(Comparator.comparing(Member::stats)));

  private static List<Member> createMembers(int count, Random random, int valueCount) {
    List<Member> members =
        IntStream.range(0, count).mapToObj(id -> new Member(id, new Stats())).toList();
    members.forEach(member -> member.stats.points = random.nextInt(valueCount));
    return members;
  }

  private static void assertRanks(
      Leaderboard<Member, Void, Integer> board,
      Ranking<Member, Void> ranking,
      Iterable<Member> present) {
    List<Ranked<Member>> expected = ranking.rank(present);
    assertThat(board.size()).isEqualTo(expected.size());
    for (Ranked<Member> row : expected) {
      Ranked<Member> actual = board.rankOf(row.row().id()).orElseThrow();
      assertThat(List.of(actual.rank(), actual.denseRank()))
          .isEqualTo(List.of(row.rank(), row.denseRank()));
    }
  }

  @Property(tries = 400, seed = "25")
  void mutateThenPut_anyOrder_ranksAndReplicaAreExact(@ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    Ranking<Member, Void> ranking = RANKINGS.get(random.nextInt(RANKINGS.size()));
    int valueCount = Samples.pick(random, 2, 20, 100_000);
    int n = Samples.pick(random, 1, 3, 30);
    List<Member> present =
        new ArrayList<>(createMembers(Samples.pick(random, 3, 12, 300), random, valueCount));
    Leaderboard<Member, Void, Integer> board = ranking.leaderboard(Member::id);
    Set<Member> replica = new HashSet<>();
    AtomicBoolean isConsistent = new AtomicBoolean(true);
    board.watch(
        n,
        ties,
        change -> {
          if (!change.left().stream().allMatch(replica::remove)
              || !change.entered().stream().allMatch(replica::add)) {
            isConsistent.set(false);
          }
        });
    board.putAll(present);

    for (int round = 0; round < 4 && !present.isEmpty(); round++) {
      Collections.shuffle(present, random);
      List<Member> mutated = List.copyOf(present.subList(0, 1 + random.nextInt(present.size())));
      mutated.forEach(member -> member.stats.points = random.nextInt(valueCount));
      if (random.nextBoolean()) {
        board.putAll(mutated);
      } else {
        for (Member member : mutated) {
          if (random.nextInt(8) == 0) {
            present.remove(board.remove(member.id()).orElseThrow());
          } else {
            board.put(member);
          }
        }
      }
      assertRanks(board, ranking, present);
      assertThat(isConsistent).isTrue();
      assertThat(replica)
          .isEqualTo(
              board.top(null, n, ties).stream().map(Ranked::row).collect(Collectors.toSet()));
    }
  }

  @Property(tries = 100, seed = "26")
  void readableOrder_manyRowsMutated_tiesFollowTheOrderOfThePuts(@ForAll long seed) {
    Random random = new Random(seed);
    Ranking<Member, Void> ranking = MutableLeaderboardTest_MemberTopN.byReadable();
    List<Member> members = createMembers(200, random, 12);
    Leaderboard<Member, Void, Integer> board = ranking.leaderboard(Member::id);
    board.putAll(members);
    List<Member> expectedOrder = new ArrayList<>(members);
    for (Member member : members.reversed()) {
      int points = random.nextInt(12);
      if (points != member.stats.points) {
        member.stats.points = points;
        expectedOrder.remove(member);
        expectedOrder.add(member);
      }
    }

    members.reversed().forEach(board::put);

    assertThat(board.top(null, 200)).isEqualTo(ranking.rank(expectedOrder));
  }

  @Example
  void opaqueOrder_unchangedRowPutAgain_keepsItsPosition() {
    List<Member> members = createMembers(5, new Random(1), 1);
    Leaderboard<Member, Void, Integer> board = RANKINGS.getLast().leaderboard(Member::id);
    board.putAll(members);
    board.put(members.get(1));
    members.get(0).stats.points = 1;
    board.put(members.get(0));
    members.get(0).stats.points = 0;
    board.put(members.get(0));

    assertThat(board.rows()).map(Member::id).containsExactly(1, 2, 3, 4, 0);
  }

  @Example
  void mutateThenPutAll_anyShareOfTheRows_takesLogarithmicReadsForEach() {
    for (Ranking<Member, Void> ranking : RANKINGS) {
      Random random = new Random(1);
      List<Member> members = createMembers(40_000, random, 1_000_000);
      Leaderboard<Member, Void, Integer> board = ranking.leaderboard(Member::id);
      board.putAll(members);
      for (int mutatedCount : List.of(40, 1000, 6000, 40_000)) {
        List<Member> mutated = members.subList(0, mutatedCount);
        mutated.forEach(member -> member.stats.points = random.nextInt(1_000_000));
        READ_COUNT.set(0);
        board.putAll(mutated);

        assertThat(READ_COUNT.get() / mutatedCount)
            .as("%s rows of %s", mutatedCount, ranking)
            .isLessThan(250);
      }
      assertRanks(board, ranking, members);
    }
  }

  @Property(tries = 100, seed = "27")
  void comparatorThrowsDuringRepair_boardIsUnchanged(@ForAll long seed) {
    Random random = new Random(seed);
    List<Member> members = createMembers(100, random, 30);
    Leaderboard<Member, Void, Integer> board = RANKINGS.getFirst().leaderboard(Member::id);
    board.putAll(members);
    List<Ranked<Member>> before = board.top(null, 100);
    members.forEach(member -> member.stats.points = random.nextInt(30));
    members.getLast().stats.points = -1;

    assertThatThrownBy(() -> board.putAll(members.subList(0, 99)))
        .isInstanceOf(ArithmeticException.class);
    assertThat(board.top(null, 100)).isEqualTo(before);
  }

  static final class Pooled {
    int id;
    @OrderBy int points;
  }

  @Example
  void poolOfTwoObjects_thirdPut_throws() {
    List<Pooled> pool = List.of(new Pooled(), new Pooled());
    IntFunction<Pooled> source =
        id -> {
          pool.get(id % 2).id = id;
          return pool.get(id % 2);
        };
    var board = MutableLeaderboardTest_PooledTopN.highest().leaderboard(row -> row.id);

    assertThatIllegalStateException()
        .isThrownBy(() -> board.putAll(() -> IntStream.range(0, 6).mapToObj(source).iterator()))
        .withMessageContaining("copying()");
    assertThat(board.size()).isZero();
    board.put(source.apply(0));
    board.put(source.apply(1));
    assertThatIllegalStateException()
        .isThrownBy(() -> board.put(source.apply(2)))
        .withMessageContaining("copying()");
    board.remove(0);
    board.put(source.apply(2));
    assertThat(board.size()).isEqualTo(2);
  }
}
