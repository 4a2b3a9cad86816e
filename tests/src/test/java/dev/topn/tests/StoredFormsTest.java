package dev.topn.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Group;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Flink;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Serial;
import dev.topn.tests.support.TypedJson;
import dev.topn.tests.support.Types;
import dev.topn.tests.support.Types.Strings;
import dev.topn.tests.support.Types_GenericTopN;
import dev.topn.tests.support.Types_StringsTopN;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a release stored must deserialize in every later one. Never rewrite its fixtures. They name
 * this class, {@link LeaderboardTest} and {@link Leagues}, so those stay in this package.
 */
class StoredFormsTest {
  private static final Path FIXTURES = Path.of("src/test/resources/stored");

  record Shift(
      @GroupBy DayOfWeek day,
      @GroupBy String site,
      @OrderBy int hours,
      @OrderBy(name = "newest") int id)
      implements Serializable {}

  record Visit(@GroupBy DayOfWeek day, @OrderBy int minutes) implements Serializable {}

  record AllKeyParts(
      @GroupBy int small,
      @GroupBy long large,
      @GroupBy double fraction,
      @GroupBy boolean flag,
      @GroupBy char letter,
      @GroupBy Long boxed,
      @GroupBy List<Object> list,
      @GroupBy LocalDate date,
      @OrderBy int value) {}

  private static final List<Shift> SHIFTS =
      List.of(
          new Shift(DayOfWeek.FRIDAY, "dock", 8, 0),
          new Shift(DayOfWeek.MONDAY, null, 4, 1),
          new Shift(DayOfWeek.FRIDAY, "dock", 8, 2),
          new Shift(DayOfWeek.FRIDAY, "dock", 2, 3));

  private static Ranking<Shift, DayOfWeek> createDerivedRanking() {
    return Ranking.of(StoredFormsTest_ShiftTopN.comparator())
        .groupedBy(Shift::day)
        .distinctBy(Shift::hours);
  }

  private static Ranking<Shift, ?> createCopyingParallelRanking() {
    return StoredFormsTest_ShiftTopN.lowest().copying(StoredFormsTest::copyShift).parallel();
  }

  private static Shift copyShift(Shift shift) {
    return new Shift(shift.day(), shift.site(), shift.hours(), shift.id());
  }

  /** The compiler names this lambda after this method, and format 3 holds a digest of its code. */
  private static Leaderboard<Shift, ?, Integer> createLambdaLeaderboard() {
    return StoredFormsTest_ShiftTopN.highest().leaderboard(shift -> shift.id() + 100);
  }

  /** Returns each kind of result that typed JSON can hold, by the name of its fixture. */
  private static Map<String, Object> createJsonResults() {
    Ranking<Shift, String> byDay =
        StoredFormsTest_ShiftTopN.highest().groupedBy(shift -> shift.day().name());
    return Map.of(
        "top.json", byDay.top(SHIFTS, 2),
        "best.json", byDay.best(SHIFTS),
        "ranked.json", byDay.rank(SHIFTS),
        "groups.json", byDay.groups(SHIFTS, 1, Ties.RANK));
  }

  /** Writes this release's stored forms into a directory. */
  public static void main(String[] args) throws Exception {
    Path directory = Files.createDirectories(Path.of(args[0]));
    Accumulator<Shift, ?> shifts = StoredFormsTest_ShiftTopN.highest().accumulator(2, Ties.LAST);
    Accumulator<Shift, ?> overall =
        StoredFormsTest_ShiftTopN.lowest().ungrouped().accumulator(3, Ties.RANK);
    Accumulator<Visit, ?> visits = StoredFormsTest_VisitTopN.highest().accumulator(1, Ties.FIRST);
    SHIFTS.forEach(shifts::add);
    SHIFTS.forEach(overall::add);
    visits.add(new Visit(DayOfWeek.SUNDAY, 5));
    Files.write(directory.resolve("accumulator.ser"), Serial.write(shifts));
    Files.write(directory.resolve("ungrouped.ser"), Serial.write(overall));
    Files.write(directory.resolve("enum-key.ser"), Serial.write(visits));
    Files.write(directory.resolve("result.ser"), Serial.write(shifts.result()));
    Files.write(
        directory.resolve("order.ser"), Serial.write(StoredFormsTest_ShiftTopN.lowest().order()));
    Files.write(
        directory.resolve("league.ser"), Serial.write(Leagues.createTopPlayer().league.best));
    Accumulator<Shift, ?> derived = createDerivedRanking().accumulator(2, Ties.FIRST);
    derived.addAll(SHIFTS);
    Files.write(directory.resolve("derived.ser"), Serial.write(derived));
    Files.write(
        directory.resolve("named.ser"),
        Serial.write(StoredFormsTest_ShiftTopN.byNewest().reversed()));
    Files.write(
        directory.resolve("groups.ser"),
        Serial.write(createDerivedRanking().groups(SHIFTS, 1, Ties.FIRST)));
    Files.write(directory.resolve("accumulator.kryo"), Flink.write(shifts));
    Files.write(directory.resolve("result.kryo"), Flink.write(shifts.result()));
    Files.write(
        directory.resolve("zero-key.ser"),
        Serial.write(
            Types_GenericTopN.maxBy(List.of(new Types.Generic<>(0.0, 1, 7)), Types.Generic::id)));
    Files.write(
        directory.resolve("ranked.ser"),
        Serial.write(StoredFormsTest_ShiftTopN.highest().rank(SHIFTS, 1, Ties.RANK)));
    Accumulator<Shift, ?> copying = createCopyingParallelRanking().accumulator(2, Ties.FIRST);
    copying.addAll(SHIFTS);
    Files.write(directory.resolve("copying-parallel.ser"), Serial.write(copying));
    Files.write(directory.resolve("copying-parallel.kryo"), Flink.write(copying));
    Files.write(
        directory.resolve("copying-parallel-ranking.ser"),
        Serial.write(createCopyingParallelRanking()));
    Leaderboard<Shift, ?, Integer> board = createLambdaLeaderboard();
    board.putAll(SHIFTS);
    Files.write(directory.resolve("lambda.ser"), Serial.write(board));
    Files.write(directory.resolve("lambda.kryo"), Flink.write(board));
    for (Map.Entry<String, Object> result : createJsonResults().entrySet()) {
      Files.writeString(
          directory.resolve(result.getKey()), TypedJson.JACKSON_3.write(result.getValue()));
    }
  }

  @Test
  void deserialize_copyingParallelRanking_keepsBothModifiers() throws Exception {
    Path directory = FIXTURES.resolve("0.2.0");
    Ranking<Shift, ?> ranking = read(directory, "copying-parallel-ranking.ser");
    List<Accumulator<Shift, ?>> accumulators =
        List.of(
            read(directory, "copying-parallel.ser"),
            Flink.read(Files.readAllBytes(directory.resolve("copying-parallel.kryo"))));
    Shift shortest = new Shift(DayOfWeek.FRIDAY, "dock", 1, 4);

    assertThat(ranking).isEqualTo(createCopyingParallelRanking());
    assertThat(ranking.toString()).endsWith("::copyShift).parallel()");
    for (Accumulator<Shift, ?> accumulator : accumulators) {
      accumulator.add(shortest);
      assertThat(accumulator.rows()).map(Shift::id).containsExactly(4, 3, 1);
      assertThat(accumulator.rows().get(0)).isNotSameAs(shortest);
    }
  }

  @ParameterizedTest
  @EnumSource
  void deserialize_releasedTypedJson_equalsResult(TypedJson mapper) throws Exception {
    for (Map.Entry<String, Object> expected : createJsonResults().entrySet()) {
      String json = Files.readString(FIXTURES.resolve("0.2.0").resolve(expected.getKey()));

      assertThat(mapper.read(json))
          .isEqualTo(expected.getValue())
          .hasToString(expected.getValue().toString());
    }
  }

  /** Users partition their data by these values, which release 0.2.0 computed. */
  @Test
  void keyHashCode_everyKindOfPart_isUnchanged() {
    assertThat(createKeys())
        .map(Object::hashCode)
        .containsExactly(-1302159578, -2147483648, 429746838);
  }

  private static List<Object> createKeys() {
    return List.of(
        new StoredFormsTest_ShiftTopN.Key(DayOfWeek.FRIDAY, "dock"),
        new StoredFormsTest_ShiftTopN.Key(null, null),
        new StoredFormsTest_AllKeyPartsTopN.Key(
            -7, 1L << 40, -0.0, true, 'x', -1L, List.of(DayOfWeek.MONDAY, "a"), LocalDate.EPOCH));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0", "0.2.0", "0.3.0"})
  void deserialize_releasedFixtures_succeeds(String release) throws Exception {
    assertDeserializes(FIXTURES.resolve(release));
  }

  @Test
  void deserialize_releasedKryoFixtures_succeeds() throws Exception {
    Path directory = FIXTURES.resolve("0.2.0");
    Accumulator<Shift, ?> shifts =
        Flink.read(Files.readAllBytes(directory.resolve("accumulator.kryo")));
    Map<?, ?> result = Flink.read(Files.readAllBytes(directory.resolve("result.kryo")));

    assertThat(shifts.result())
        .isEqualTo(StoredFormsTest_ShiftTopN.top(SHIFTS, 2, Ties.LAST))
        .isEqualTo(result);
  }

  @Test
  void deserialize_releasedDerivedAndNamedRankings_succeeds() throws Exception {
    Path directory = FIXTURES.resolve("0.2.0");
    Accumulator<Shift, DayOfWeek> derived = createDerivedRanking().accumulator(2, Ties.FIRST);
    derived.merge(read(directory, "derived.ser"));
    Ranking<Shift, ?> named = read(directory, "named.ser");
    List<Group<Shift, DayOfWeek>> groups = read(directory, "groups.ser");

    assertThat(derived.rows()).map(Shift::id).containsExactly(0, 3, 1);
    assertThat(named).isEqualTo(StoredFormsTest_ShiftTopN.byNewest().reversed());
    assertThat(groups.get(0)).isEqualTo(new Group<>(DayOfWeek.FRIDAY, SHIFTS.subList(0, 1), 3));
  }

  @Test
  void deserialize_releasedZeroKey_findsNegativeZero() throws Exception {
    Map<Double, Integer> result = read(FIXTURES.resolve("0.2.0"), "zero-key.ser");

    assertThat(result.get(-0.0)).isEqualTo(7);
  }

  @Test
  void deserialize_fromAnotherJvm_succeeds(@TempDir Path directory) throws Exception {
    Jvm.run("-Xmx64m", StoredFormsTest.class, directory.toString());
    assertDeserializes(directory);
    assertThat(Files.readString(directory.resolve("result.ser"), ISO_8859_1))
        .doesNotContain("kernel");
    assertThat(Files.readString(directory.resolve("accumulator.ser"), ISO_8859_1))
        .as("no primitive array, and no class of a table")
        .doesNotContain("[I", "[J", ".runtime.internal.", ".runtime.spi.");
  }

  private static void assertDeserializes(Path directory) throws Exception {
    var friday = new StoredFormsTest_ShiftTopN.Key(DayOfWeek.FRIDAY, "dock");
    var monday = new StoredFormsTest_ShiftTopN.Key(DayOfWeek.MONDAY, null);
    var expected =
        List.of(
            Map.entry(friday, List.of(SHIFTS.get(2), SHIFTS.get(0))),
            Map.entry(monday, List.of(SHIFTS.get(1))));

    Map<StoredFormsTest_ShiftTopN.Key, List<Shift>> result = read(directory, "result.ser");
    assertThat(Calls.getEntries(result)).isEqualTo(expected);
    assertThat(result.get(monday)).containsExactly(SHIFTS.get(1));

    Accumulator<Shift, StoredFormsTest_ShiftTopN.Key> shifts = read(directory, "accumulator.ser");
    assertThat(Calls.getEntries(shifts.result())).isEqualTo(expected);
    var later = StoredFormsTest_ShiftTopN.highest().accumulator(2, Ties.LAST);
    later.add(new Shift(DayOfWeek.FRIDAY, "dock", 8, 4));
    shifts.merge(later);
    assertThat(shifts.get(friday)).map(Shift::id).containsExactly(4, 2);

    Accumulator<Shift, Void> overall = read(directory, "ungrouped.ser");
    assertThat(overall.get(null)).map(Shift::id).containsExactly(3, 1, 0, 2);

    Accumulator<Visit, DayOfWeek> visits = read(directory, "enum-key.ser");
    assertThat(visits.get(DayOfWeek.SUNDAY)).containsExactly(new Visit(DayOfWeek.SUNDAY, 5));

    Comparator<Shift> order = read(directory, "order.ser");
    assertThat(SHIFTS.stream().sorted(order)).map(Shift::id).containsExactly(3, 1, 0, 2);

    Leagues.assertIntact(read(directory, "league.ser"));

    List<Ranked<Shift>> ranked = read(directory, "ranked.ser");
    assertThat(ranked)
        .containsExactly(
            new Ranked<>(SHIFTS.get(0), 1, 1, 1),
            new Ranked<>(SHIFTS.get(2), 2, 1, 1),
            new Ranked<>(SHIFTS.get(1), 1, 1, 1));
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  private static <T> T read(Path directory, String name) throws Exception {
    return Serial.read(Files.readAllBytes(directory.resolve(name)));
  }

  @ParameterizedTest
  @EnumSource
  void serialize_afterEachAdd_resultIsUnchanged(Ties ties) throws Exception {
    List<Strings> rows =
        IntStream.range(0, 80).mapToObj(i -> new Strings("k" + i % 2, "v" + i % 5, i)).toList();
    for (int n : List.of(0, 1, 3, 17)) {
      Accumulator<Strings, String> accumulator =
          Serial.copy(Types_StringsTopN.lowest()).accumulator(n, ties);
      for (Strings row : rows) {
        accumulator.add(row);
        accumulator = Serial.copy(accumulator);
      }
      assertThat(accumulator.result()).isEqualTo(Types_StringsTopN.bottom(rows, n, ties));
    }
    assertThat(Serial.copy(Types_StringsTopN.lowest().order()).compare(rows.get(0), rows.get(1)))
        .isNegative();
  }

  @Test
  void deserialize_releasedLambda_matchesItsDigest() throws Exception {
    Path directory = FIXTURES.resolve("0.3.0");
    List<Leaderboard<Shift, ?, Integer>> boards =
        List.of(
            read(directory, "lambda.ser"),
            Flink.read(Files.readAllBytes(directory.resolve("lambda.kryo"))));

    assertThat(boards).allSatisfy(board -> assertThat(board.get(102)).hasValue(SHIFTS.get(2)));
  }
}
