package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Group;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.RowFunction;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the properties cannot show of derived rankings: costs, identity and rejections. */
class ModifiersTest {
  record Play(@GroupBy String game, int player, @OrderBy @OrderBy(name = "points") long points)
      implements Serializable {}

  /** A reader's one object, whose key is reused too. */
  static final class Line {
    final List<String> tags = new ArrayList<>();
    @OrderBy int value;

    @GroupBy
    List<String> tags() {
      return tags;
    }

    Line fill(String tag, int newValue) {
      tags.clear();
      tags.add(tag);
      value = newValue;
      return this;
    }

    Line copy() {
      return new Line().fill(tags.get(0), value);
    }

    @Override
    public String toString() {
      return String.valueOf(value);
    }
  }

  private static final Ranking<Play, String> PLAYS = ModifiersTest_PlayTopN.highest();

  private static Iterable<Line> createReusingSource(int... values) {
    Line line = new Line();
    return () ->
        IntStream.range(0, values.length)
            .mapToObj(index -> line.fill(index % 2 == 0 ? "a" : "b", values[index]))
            .iterator();
  }

  @Test
  void copying_readsKeyAndIdFromCopy() {
    Ranking<Line, List<String>> lines = ModifiersTest_LineTopN.highest().copying(Line::copy);

    assertThat(lines.best(createReusingSource(5, 9, 7, 1))).hasToString("{[a]=7, [b]=9}");
    assertThat(lines.ungrouped().distinctBy(Line::tags).top(createReusingSource(5, 9, 7, 1), 3))
        .hasToString("{null=[9, 7]}");
    assertThat(lines.groups(createReusingSource(5, 9, 7), 0, Ties.FIRST))
        .map(Group::count)
        .containsExactly(2L, 1L);
  }

  @Test
  void reusedRow_withoutRealCopy_throws() {
    Ranking<Line, List<String>> lines = ModifiersTest_LineTopN.highest();
    for (Ranking<Line, ?> ranking :
        List.of(
            lines.copying(line -> line),
            lines.groupedBy(line -> 0),
            lines.distinctBy(Line::tags),
            Ranking.of(ModifiersTest_LineTopN.comparator()).groupedBy(Line::toString))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> ranking.best(createReusingSource(5, 9, 7, 1)))
          .withMessageContaining("copying()");
    }
  }

  @ParameterizedTest
  @EnumSource
  void copying_copiesOnlyRetainedRows(Ties ties) {
    Random random = new Random(5);
    for (int n : List.of(0, 1, 3, 9, 20)) {
      for (Ranking<Play, String> ranking : List.of(PLAYS, PLAYS.distinctBy(Play::player))) {
        List<Play> copies = new ArrayList<>();
        Accumulator<Play, String> accumulator =
            ranking
                .copying(play -> {
                  copies.add(new Play(play.game(), play.player(), play.points()));
                  return copies.get(copies.size() - 1);
                })
                .accumulator(n, ties);
        for (int row = 0; row < 300; row++) {
          copies.clear();
          accumulator.add(new Play("g", random.nextInt(40), Long.MAX_VALUE - random.nextInt(30)));
          assertThat(copies)
              .allMatch(copy ->
                  accumulator.rows().stream().anyMatch(retained -> isSameObject(retained, copy)));
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSameObject(Object a, Object b) {
    return a == b;
  }

  /** Ten million ids are inserted and evicted. */
  public static void main(String[] args) {
    for (Ties ties : Ties.values()) {
      Accumulator<Play, String> best =
          PLAYS.distinctBy(Play::player).accumulator(ties == Ties.DENSE_RANK ? 1 : 20, ties);
      IntStream.range(0, 2_500_000).forEach(id -> best.add(new Play("g", id, id)));
      System.out.print(best.rows().size() + " ");
    }
  }

  @Test
  void distinctBy_releasesEvictedIds() throws Exception {
    assertThat(Jvm.run("-Xmx24m", ModifiersTest.class)).isEqualTo("20 20 20 1 ");
  }

  @Test
  void distinctBy_denseRank_idMovesUpWhenBetterIdsTie() {
    List<Play> plays =
        List.of(new Play("g", 1, 9), new Play("g", 2, 8), new Play("g", 3, 7), new Play("g", 2, 9));

    assertThat(PLAYS.distinctBy(Play::player).select(plays, 2, Ties.DENSE_RANK))
        .map(Play::player)
        .containsExactly(1, 2, 3);
  }

  private static Ranking<Play, Integer> groupByBucket(int width) {
    return PLAYS.groupedBy(play -> play.player() / width);
  }

  record Bucket(int width) implements RowFunction<Play, Integer> {
    @Override
    public Integer apply(Play play) {
      return play.player() / width;
    }
  }

  @Test
  void merge_requiresEqualModifiers() throws Exception {
    List<Supplier<Ranking<Play, ?>>> rankings =
        List.of(
            () -> PLAYS,
            ModifiersTest_PlayTopN::byPoints,
            () -> ModifiersTest_PlayTopN.byPoints().reversed(),
            PLAYS::ungrouped,
            () -> groupByBucket(10),
            () -> groupByBucket(20),
            () -> groupByBucket(20).reversed(),
            () -> PLAYS.groupedBy(new Bucket(10)),
            () -> PLAYS.groupedBy(Play::player),
            () -> PLAYS.groupedBy(Play::points),
            () -> PLAYS.distinctBy(Play::player),
            () -> PLAYS.distinctBy(Play::game),
            () -> PLAYS.copying(play -> play),
            () -> Ranking.of(Comparator.comparing((RowFunction<Play, Integer>) Play::player)),
            () ->
                Ranking.of(
                    Comparator.nullsLast(
                        Comparator.comparing((RowFunction<Play, Integer>) Play::player))));
    for (int first = 0; first < rankings.size(); first++) {
      for (int second = 0; second < rankings.size(); second++) {
        Accumulator<Play, Object> target = createFilled(rankings.get(first).get());
        Accumulator<Play, Object> expected = Serial.copy(createFilled(rankings.get(second).get()));
        if (first == second) {
          target.merge(expected);
          assertThat(Serial.copy(rankings.get(first).get()))
              .hasSameHashCodeAs(rankings.get(first).get());
        } else {
          assertThatIllegalArgumentException()
              .isThrownBy(() -> target.merge(expected))
              .withMessageContaining("ranking");
        }
      }
    }
  }

  @SuppressWarnings("unchecked") // So that the compiler lets any two be merged.
  private static Accumulator<Play, Object> createFilled(Ranking<Play, ?> ranking) {
    Accumulator<Play, Object> accumulator =
        ((Ranking<Play, Object>) ranking).accumulator(2, Ties.FIRST);
    accumulator.add(new Play("g", 15, 1));
    return accumulator;
  }

  @Test
  void modifiers_commute() {
    assertThat(PLAYS.reversed()).isEqualTo(ModifiersTest_PlayTopN.lowest());
    assertThat(PLAYS.groupedBy(Play::player).distinctBy(Play::game).reversed())
        .isEqualTo(PLAYS.reversed().ungrouped().distinctBy(Play::game).groupedBy(Play::player));
  }

  @Test
  void add_idFunctionThrows_stateIsUnchanged() {
    Accumulator<Play, String> accumulator =
        PLAYS.distinctBy(play -> 10 / play.player()).accumulator(2, Ties.FIRST);
    accumulator.add(new Play("g", 1, 1));

    for (String game : List.of("g", "new")) {
      assertThatThrownBy(() -> accumulator.add(new Play(game, 0, 5)))
          .isInstanceOf(ArithmeticException.class);
    }
    accumulator.add(new Play("h", 2, 1));
    assertThat(accumulator.result()).containsOnlyKeys("g", "h");
    assertThat(accumulator.rows()).map(Play::player).containsExactly(1, 2);
  }

  @Test
  void signedZeroKeysAndIds_areEqual() {
    List<Play> plays = List.of(new Play("g", 1, 1), new Play("g", -1, 2));

    assertThat(PLAYS.groupedBy(play -> play.player() * 0.0).best(plays)).containsOnlyKeys(0.0);
    assertThat(PLAYS.distinctBy(play -> play.player() * 0.0).select(plays, 2, Ties.FIRST))
        .hasSize(1);
  }

  @Test
  void invalidArguments_areNamed() {
    List<Play> plays = List.of(new Play("g", 1, 1));
    Map<String, ThrowingCallable> nulls =
        Map.of(
            "key", () -> PLAYS.groupedBy(null),
            "id", () -> PLAYS.distinctBy(null),
            "copy", () -> PLAYS.copying(null),
            "order", () -> Ranking.of(null),
            "rows", () -> PLAYS.accumulator(1, Ties.FIRST).addAll(null),
            "ties", () -> PLAYS.groups(1, null),
            "mapper", () -> ModifiersTest_PlayTopN.top(List.of(), 1, (Function<Play, Play>) null));
    nulls.forEach((name, call) ->
        assertThatNullPointerException().isThrownBy(call).withMessage(name + " must not be null"));
    Map<String, ThrowingCallable> negatives =
        Map.of(
            "offset", () -> PLAYS.page(plays, -1, 5),
            "limit", () -> PLAYS.page(plays, 5, -1),
            "n", () -> PLAYS.groups(-1, Ties.FIRST));
    negatives.forEach((name, call) ->
        assertThatIllegalArgumentException()
            .isThrownBy(call)
            .withMessageStartingWith(name + " must not be negative"));

    assertThatNullPointerException()
        .isThrownBy(() -> PLAYS.copying(play -> null).best(plays))
        .withMessage("copy must not return null");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAYS.groupedBy(play -> new byte[0]).best(plays))
        .withMessageStartingWith("The key is an array");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAYS.distinctBy(play -> new byte[0]).best(plays))
        .withMessageStartingWith("The id is an array");
    assertThatIllegalStateException()
        .isThrownBy(() -> PLAYS.distinctBy(Play::player).distinctBy(Play::game))
        .withMessageContaining("distinct by an id already");
  }
}
