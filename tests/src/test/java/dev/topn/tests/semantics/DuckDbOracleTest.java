package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.examples.Day;
import dev.topn.examples.DayTopN;
import dev.topn.examples.SeattleWeather;
import dev.topn.examples.SlidingWindow;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Samples;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB's window functions say what SQL means. */
class DuckDbOracleTest {
  record Row(
      @GroupBy String name,
      @GroupBy Double weight,
      @OrderBy(1) Double score,
      @OrderBy(value = 2, reversed = true) Long cost,
      int id) {}

  private static final Path WEATHER =
      Path.of("../examples/src/main/resources/dev/topn/examples/seattle-weather.csv");

  private Connection duck;

  @BeforeEach
  void connect() throws SQLException {
    duck = DriverManager.getConnection("jdbc:duckdb:");
    // Users have reported wrong results for NaN and null from this rewrite.
    execute("SET disabled_optimizers='top_n_window_elimination'");
  }

  @AfterEach
  void close() throws SQLException {
    duck.close();
  }

  private List<Row> insertRows() throws SQLException {
    Random random = new Random(7);
    List<Row> rows = new ArrayList<>();
    execute("CREATE TABLE t (name VARCHAR, weight DOUBLE, score DOUBLE, cost BIGINT, id INTEGER)");
    try (PreparedStatement insert = duck.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?, ?)")) {
      for (int id = 0; id < 1000; id++) {
        Row row =
            new Row(
                Samples.pick(random, "a", "", null),
                Samples.pick(random, 0.0, -0.0, Double.NaN, null),
                Samples.orNull(random, Samples.doubles(random)),
                Samples.pick(random, Long.MIN_VALUE, Long.MAX_VALUE, null),
                id);
        rows.add(row);
        Object[] values = {row.name(), row.weight(), row.score(), row.cost(), id};
        for (int column = 0; column < values.length; column++) {
          insert.setObject(column + 1, values[column]);
        }
        insert.execute();
      }
    }
    return rows;
  }

  @ParameterizedTest
  @EnumSource
  void distinctBy_matchesSql(Ties ties) throws SQLException {
    List<Row> rows = insertRows();
    String order = "score DESC NULLS LAST, cost NULLS LAST";
    execute(
        """
        CREATE OR REPLACE TABLE t AS FROM t
        QUALIFY row_number() OVER (PARTITION BY name, id %% 90 ORDER BY %s, id %s) = 1
        """
            .formatted(order, ties == Ties.LAST ? "DESC" : ""));
    Ranking<Row, String> ranking =
        DuckDbOracleTest_RowTopN.highest().groupedBy(Row::name).distinctBy(row -> row.id() % 90);

    for (int n : List.of(1, 3, 20, 1000)) {
      assertThat(describeActual(ranking, rows, Row::id, n, ties))
          .containsExactlyInAnyOrderElementsOf(queryExpected("name", order, n, ties));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 75, 1000})
  void pagesAndCounts_matchSql(int offset) throws SQLException {
    List<Row> rows = insertRows();
    var ranking = DuckDbOracleTest_RowTopN.highest();
    var pages = ranking.page(rows, offset, 10);

    assertThat(ranking.groups(rows, 0, Ties.FIRST))
        .map(group -> group.count() + " " + pages.get(group.key()).stream().map(Row::id).toList())
        .isEqualTo(
            queryLines(
                """
                SELECT count(*) || ' ' || list(id ORDER BY score DESC NULLS LAST, cost NULLS LAST, id)[%s:%s]::VARCHAR
                FROM t GROUP BY name, weight ORDER BY min(id)
                """
                    .formatted(offset + 1, offset + 10)));
  }

  @ParameterizedTest
  @EnumSource
  void generatedRows_matchSql(Ties ties) throws SQLException {
    List<Row> rows = insertRows();
    for (int n : List.of(1, 3, 20, 1000)) {
      assertThat(describeActual(DuckDbOracleTest_RowTopN.highest(), rows, Row::id, n, ties))
          .isEqualTo(
              queryExpected("name, weight", "score DESC NULLS LAST, cost NULLS LAST", n, ties));
      assertThat(describeActual(DuckDbOracleTest_RowTopN.lowest(), rows, Row::id, n, ties))
          .isEqualTo(
              queryExpected("name, weight", "score NULLS LAST, cost DESC NULLS LAST", n, ties));
    }
  }

  @ParameterizedTest
  @EnumSource
  void seattleWeather_matchesSql(Ties ties) throws Exception {

    execute("CREATE TABLE t AS SELECT date AS id, temp_max FROM read_csv('" + WEATHER + "')");
    List<Day> days = SeattleWeather.readDays();

    for (int n : List.of(2, 30)) {
      assertThat(describeActual(DayTopN.highest(), days, Day::date, n, ties))
          .isEqualTo(queryExpected("year(id)", "temp_max DESC", n, ties));
      assertThat(describeActual(DayTopN.lowest(), days, Day::date, n, ties))
          .isEqualTo(queryExpected("year(id)", "temp_max", n, ties));
    }
  }

  @Test
  void getPercentRank_matchesSql() throws SQLException {
    List<Row> rows = new ArrayList<>(insertRows());
    rows.add(new Row("alone", 1.0, 1.0, 1L, 1000));
    execute("INSERT INTO t VALUES ('alone', 1, 1, 1, 1000)");
    var board = DuckDbOracleTest_RowTopN.highest().leaderboard(Row::id);
    board.putAll(rows);

    assertThat(
            queryLines(
                """
                SELECT percent_rank() OVER (PARTITION BY name, weight ORDER BY score DESC NULLS LAST, cost NULLS LAST)::VARCHAR
                FROM t ORDER BY id
                """))
        .map(Double::valueOf)
        .isEqualTo(rows.stream().map(row -> board.getPercentRank(row.id()).orElseThrow()).toList());
  }

  @Test
  void slidingWindows_matchSql() throws Exception {
    execute("CREATE TABLE t AS FROM read_csv('" + WEATHER + "')");
    Leaderboard<Day, Void, LocalDate> window = DayTopN.highest().ungrouped().leaderboard(Day::date);
    Set<Day> received = new HashSet<>();
    window.watch(
        3,
        Ties.FIRST,
        change -> {
          change.left().forEach(received::remove);
          received.addAll(change.entered());
        });
    List<String> hottest = new ArrayList<>();
    for (Day day : SeattleWeather.readDays()) {
      SlidingWindow.slide(window, day);
      List<Day> top = window.top(null, 3).stream().map(Ranked::row).toList();
      assertThat(received).containsExactlyInAnyOrderElementsOf(top);
      hottest.add(top.stream().map(Day::date).toList().toString());
    }

    assertThat(hottest)
        .isEqualTo(
            queryLines(
                """
                SELECT list(d.date ORDER BY d.temp_max DESC, d.date)[1:3]::VARCHAR
                FROM t today JOIN t d ON d.date BETWEEN today.date - 29 AND today.date
                GROUP BY today.date ORDER BY today.date
                """));
  }

  private static <T> List<String> describeActual(
      Ranking<T, ?> ranking, List<T> rows, Function<T, ?> id, int n, Ties ties) {
    return ranking.rank(rows, n, ties).stream()
        .map(r -> id.apply(r.row()) + " " + r.rowNumber() + " " + r.rank() + " " + r.denseRank())
        .toList();
  }

  private List<String> queryExpected(String key, String order, int n, Ties ties)
      throws SQLException {
    String query =
        """
        SELECT concat_ws(' ', id, "FIRST", "RANK", "DENSE_RANK") FROM (
          SELECT id, min(id) OVER (PARTITION BY %1$s) AS first_seen,
            row_number() OVER (PARTITION BY %1$s ORDER BY %2$s, id %3$s) AS "FIRST",
            rank() OVER w AS "RANK", dense_rank() OVER w AS "DENSE_RANK"
          FROM t WINDOW w AS (PARTITION BY %1$s ORDER BY %2$s))
        WHERE "%4$s" <= %5$s ORDER BY first_seen, "FIRST"
        """
            .formatted(
                key,
                order,
                ties == Ties.LAST ? "DESC" : "",
                ties == Ties.LAST ? Ties.FIRST : ties,
                n);
    return queryLines(query);
  }

  private List<String> queryLines(String query) throws SQLException {
    List<String> lines = new ArrayList<>();
    try (Statement statement = duck.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        lines.add(result.getString(1));
      }
    }
    assertThat(lines).isNotEmpty();
    return lines;
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = duck.createStatement()) {
      statement.execute(sql);
    }
  }
}
