package dev.topn.benchmarks;

import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** DuckDB on one thread, over rows that are loaded before the timing. */
final class DuckDb {
  /** Appends a row's key, id and value. */
  interface Loader<T> {
    void append(DuckDBAppender appender, T row) throws SQLException;
  }

  private DuckDb() {}

  static <T> Function<List<T>, LongSupplier> over(String keyType, int n, Loader<T> loader) {
    String expectedChecksum = n == 1 ? "max_by(id, v)" : "unnest(max_by(id, v, " + n + "))";
    String query = "SELECT sum(id) FROM (SELECT " + expectedChecksum + " AS id FROM t GROUP BY k)";
    return rows -> {
      try {
        Statement statement = load(keyType, rows, loader);
        return () -> checksum(statement, query);
      } catch (SQLException failure) {
        throw new IllegalStateException(failure);
      }
    };
  }

  /** The in-memory database lives as long as the forked JVM. */
  private static <T> Statement load(String keyType, List<T> rows, Loader<T> loader)
      throws SQLException {
    DuckDBConnection connection = (DuckDBConnection) DriverManager.getConnection("jdbc:duckdb:");
    Statement statement = connection.createStatement();
    statement.execute("SET threads = 1");
    statement.execute("CREATE TABLE t (k " + keyType + ", id INTEGER, v DOUBLE)");
    try (DuckDBAppender appender = connection.createAppender("main", "t")) {
      for (T row : rows) {
        loader.append(appender.beginRow(), row);
        appender.endRow();
      }
    }
    return statement;
  }

  private static long checksum(Statement statement, String query) {
    try (ResultSet result = statement.executeQuery(query)) {
      result.next();
      return result.getLong(1);
    } catch (SQLException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
