package dev.topn.tests.serialization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.runtime.Leaderboard;
import dev.topn.tests.Program;
import dev.topn.tests.support.Serial;
import java.io.InvalidObjectException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** State is stored, the source of its functions is edited and compiled again, and it is read. */
class ChangedFunctionTest {
  @TempDir Path directory;

  private static String createSource(
      String preamble, String storedExpression, String firstFunction, String secondFunction) {
    return """
    import dev.topn.annotations.*;
    import dev.topn.runtime.*;
    import java.util.*;
    public class Store {
      public record Row(String player, String team, @OrderBy int points) implements java.io.Serializable {}
      public static Object create() {
        %s
        Ranking<Row, Void> ranking = Store_RowTopN.highest();
        List<RowFunction<Row, String>> functions = List.of(%s, %s);
        RowFunction<Row, String> function = functions.get(0);
        return %s;
      }
    }
    """
        .formatted(preamble, firstFunction, secondFunction, storedExpression);
  }

  private Object storeAndRead(String sourceBefore, String sourceAfter) throws Exception {
    try (URLClassLoader before =
            Program.compile(directory.resolve("before"), "Store", sourceBefore);
        URLClassLoader after = Program.compile(directory.resolve("after"), "Store", sourceAfter)) {
      return Serial.read(
          Serial.write(before.loadClass("Store").getMethod("create").invoke(null)), after);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ranking.leaderboard(function)",
        "ranking.groupedBy(function).accumulator(1, Ties.FIRST)",
        "ranking.distinctBy(function)",
        "Ranking.of(Comparator.nullsLast(Comparator.comparing(function)))"
      })
  void deserialize_lambdasSwapped_isRejected(String stored) {
    String player = "row -> row.player()";
    String team = "row -> row.team()";

    assertThatThrownBy(() ->
            storeAndRead(
                createSource("", stored, player, team), createSource("", stored, team, player)))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContainingAll(
            "Cannot deserialize", "has different code than when it was stored");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new RowFunction<Row, String>() { public String apply(Row row) { return row.%s(); } }",
        "row -> Optional.of(row).map(same -> same.%s()).orElseThrow()",
        "row -> row.player() + \"%s\""
      })
  void deserialize_otherFunctionsSwapped_isRejected(String template) {
    String stored = "ranking.leaderboard(function)";
    String player = template.formatted("player");
    String team = template.formatted("team");

    assertThatThrownBy(() ->
            storeAndRead(
                createSource("", stored, player, team), createSource("", stored, team, player)))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContaining("has different code than when it was stored");
  }

  @Test
  void deserialize_unrelatedEditOrSwappedMethodReferences_succeeds() throws Exception {
    String stored = "ranking.groupedBy(row -> row.team() + \"!\").leaderboard(Row::player)";

    assertThat(
            storeAndRead(
                createSource("", stored, "Row::player", "Row::team"),
                createSource(
                    "String unrelated = \"a\".repeat(3);\n\n", stored, "Row::team", "Row::player")))
        .isInstanceOf(Leaderboard.class);
  }
}
