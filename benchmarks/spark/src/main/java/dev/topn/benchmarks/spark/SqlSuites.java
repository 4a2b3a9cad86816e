package dev.topn.benchmarks.spark;

import static dev.topn.benchmarks.spark.PlanTimer.printHeader;
import static dev.topn.benchmarks.spark.PlanTimer.printRow;

import dev.topn.benchmarks.spark.PlanTimer.Plan;
import dev.topn.spark.TopNExtensions;

/** Times unchanged SQL with the extension on and off. */
final class SqlSuites {
  private static final int ROW_COUNT = 6_000_000;
  private static final int SHAPE_ROW_COUNT = 3_000_000;
  private static final String RANDOM_VALUE = "xxhash64(id, 1) v";

  private final PlanTimer timer;

  SqlSuites(PlanTimer timer) {
    this.timer = timer;
  }

  void runQueries() {
    printHeader("query and input", "ratio", "extension", "Spark");
    timer.writeInput(ROW_COUNT, createKey(200), RANDOM_VALUE, "id");
    runQuery("`row_number <= 3`, 200 groups", filterRowNumber(3));

    timer.writeInput(ROW_COUNT, createKey(50_000), RANDOM_VALUE, "id");
    runQuery("`row_number <= 2`, 50,000 groups", filterRowNumber(2));

    timer.writeInput(
        ROW_COUNT,
        "concat('key', pmod(xxhash64(id), 5000)) k",
        "pmod(xxhash64(id, 1), 1000) v",
        "id");
    runQuery(
        "`rank <= 5`, 5,000 string keys, two order columns",
        filterWindow("rank() OVER (PARTITION BY k ORDER BY v DESC, id)", "input", "w <= 5"));
    runQuery(
        "`v = max(v) OVER`, 5,000 string keys",
        filterWindow("max(v) OVER (PARTITION BY k)", "input", "v = w"));

    timer.writeInput(ROW_COUNT, createKey(50_000), RANDOM_VALUE, "concat('name', id) name");
    runQuery(
        "`max_by` of a string, 50,000 groups", "SELECT k, max_by(name, v) FROM input GROUP BY k");

    timer.writeInput(ROW_COUNT, createKey(100_000_000), RANDOM_VALUE, "id");
    runQuery("`row_number <= 1`, nearly every key distinct", filterRowNumber(1));
  }

  /** Other kinds of input, including those where the operator can remove nothing. */
  void runShapes() {
    printHeader("query and input", "ratio", "extension", "Spark");
    timer.writeInput(1_000_000, SelectSuites.createWideColumns(20_000, "id"));
    runQuery("`row_number <= 1`, 30 columns, 20,000 ids, ascending", filterRowNumber(1));

    timer.writeInput(1_000_000, SelectSuites.createWideColumns(500_000, "xxhash64(id, 1)"));
    runQuery("`row_number <= 1`, 30 columns, two rows for each id", filterRowNumber(1));

    timer.writeInput(SHAPE_ROW_COUNT, "if(id % 2 = 0, 0, xxhash64(id)) k", RANDOM_VALUE, "id");
    runQuery("`row_number <= 3`, half of one key and half distinct", filterRowNumber(3));

    timer.writeInput(
        SHAPE_ROW_COUNT, createKey(1000), "CAST(xxhash64(id, 1) AS DECIMAL(28, 6)) / 7 v", "id");
    runQuery("`row_number <= 3` by a wide decimal, 1,000 groups", filterRowNumber(3));

    timer.writeInput(
        SHAPE_ROW_COUNT, createKey(1000), "concat('customer-', xxhash64(id, 1)) v", "id");
    runQuery(
        "`row_number <= 3` by a string with a common prefix, 1,000 groups", filterRowNumber(3));

    timer.writeInput(SHAPE_ROW_COUNT, createKey(1000), RANDOM_VALUE, "id");
    runQuery(
        "`row_number <= 3` over a join, by two key columns",
        filterWindow(
            "row_number() OVER (PARTITION BY region, id % 50 ORDER BY v DESC)",
            "input JOIN (SELECT id k, id % 20 region FROM range(1000)) USING (k)", "w <= 3"));
    runQuery("`row_number <= 2000`, 1,000 groups of 3,000 rows", filterRowNumber(2000));
    runQuery(
        "`rank <= 1`, where every row ties",
        filterWindow("rank() OVER (PARTITION BY k ORDER BY id div 100000000)", "input", "w <= 1"));

    timer.writeInput(SHAPE_ROW_COUNT, "id div 2 k", RANDOM_VALUE, "concat('name', id) name");
    runQuery("`row_number <= 1`, sorted by key, two rows for each", filterRowNumber(1));

    timer.writeInput(SHAPE_ROW_COUNT, "id div 3 k", RANDOM_VALUE, "concat('name', id) name");
    runQuery(
        "`max_by` of a string, sorted by key, three rows for each",
        "SELECT k, max_by(name, v) FROM input GROUP BY k");
  }

  private static String createKey(int keyCount) {
    return "pmod(xxhash64(id), " + keyCount + ") k";
  }

  private static String filterRowNumber(int n) {
    return filterWindow("row_number() OVER (PARTITION BY k ORDER BY v DESC)", "input", "w <= " + n);
  }

  private static String filterWindow(String function, String source, String condition) {
    return "SELECT * FROM (SELECT *, %s w FROM %s) WHERE %s".formatted(function, source, condition);
  }

  private void runQuery(String description, String sql) {
    double[] time = timer.measureSeconds(createPlan(sql, true), createPlan(sql, false));
    printRow(description, time[1] / time[0], time[0], time[1]);
  }

  /** The timer runs a plan as soon as it is built. The last leaves the extension off. */
  private static Plan createPlan(String sql, boolean isEnabled) {
    return rows -> {
      rows.sparkSession().conf().set(TopNExtensions.ENABLED, isEnabled);
      return rows.sparkSession().sql(sql);
    };
  }
}
