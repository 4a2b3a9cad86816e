package dev.topn.spark;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Generates tables and top-N queries whose result does not depend on how ties are broken. */
final class RandomQueries {
  private static final int COLUMN_COUNT = 6;
  private static final String DOUBLES =
      "0D, -0D, double('NaN'), -double('NaN'), double('Inf'), double('-Inf'), 1.5D, -1.5D, 4.9E-324D";
  private static final String STRINGS =
      "'', 'a', 'A', 'a ', 'b', 'é', 'É', '\uFFFD', '\uD83D\uDE00', 'prefix__1', 'prefix__2', 'PREFIX__1'";

  /** A column's type, and the values that it takes besides null. */
  private record Domain(String type, String values) {
    boolean isCollated() {
      return type.contains("COLLATE");
    }
  }

  private static final List<Domain> DOMAINS =
      List.of(
          new Domain("BOOLEAN", "true, false"),
          new Domain("TINYINT", "-128, -1, 0, 127"),
          new Domain("INT", "-2147483648, -1, 0, 1, 2, 2147483647"),
          new Domain("BIGINT", "-9223372036854775808, -1, 0, 4294967296, 9223372036854775807"),
          new Domain("FLOAT", DOUBLES),
          new Domain("DOUBLE", DOUBLES),
          new Domain("DECIMAL(10, 2)", "-1.5, 0, 0.01, 99999999.99"),
          new Domain("DECIMAL(18, 18)", "-0.5, 0, 0.000000000000000001, 0.999999999999999999"),
          new Domain(
              "DECIMAL(30, 20)",
              "'-1', '1.00000000000000000001', '1.00000000000000000002', '9999999999.99999999999'"),
          new Domain("DECIMAL(38, 0)", "'-1E37', '0', '1E30', '1000000000000000000000000000001'"),
          new Domain("STRING", STRINGS + ", string(X'4DFC'), string(X'4DF6'), string(X'6100')"),
          new Domain("STRING COLLATE UTF8_LCASE", STRINGS),
          new Domain("STRING COLLATE UNICODE_CI_AI", STRINGS),
          new Domain("STRING COLLATE UTF8_BINARY_RTRIM", STRINGS),
          new Domain(
              "BINARY", "X'', X'00', X'7F', X'80', X'FFFFFFFFFFFFFFFF', X'FFFFFFFFFFFFFFFF01'"),
          new Domain("DATE", "'0001-01-01', '1969-12-31', '1970-01-01', '9999-12-31'"),
          new Domain("TIMESTAMP", "'1969-12-31 23:59:59.999999', '1970-01-01', '2027-01-01'"),
          new Domain("TIMESTAMP_NTZ", "'1900-01-01', '1970-01-01', '2027-01-01 00:00:00.000001'"),
          new Domain("TIME", "'00:00:00', '12:00:00.000001', '23:59:59'"),
          new Domain("INTERVAL DAY", "INTERVAL -1 DAY, INTERVAL 0 DAY, INTERVAL 7 DAY"),
          new Domain(
              "ARRAY<DOUBLE>",
              "array(), array(NULL), array(0D), array(-0D), array(double('NaN'), 1), array(-double('NaN'), 1)"),
          new Domain(
              "ARRAY<STRING COLLATE UTF8_LCASE>",
              "array('a'), array('A'), array('a', NULL), array('B')"),
          new Domain(
              "STRUCT<a: DOUBLE, b: INT>",
              "struct(0D, 1), struct(-0D, 1), struct(NULL, 1), struct(0D, NULL), struct(double('NaN'), 2), struct(-double('NaN'), 2)"));

  /** A query over the view {@code t}, and whether the extension applies to it. */
  record Query(String sql, boolean usesOperator) {}

  private final Random random;
  private final List<Domain> columns = new ArrayList<>();

  RandomQueries(long seed) {
    this.random = new Random(seed);
    while (columns.size() < COLUMN_COUNT) {
      columns.add(choose(DOMAINS));
    }
  }

  /**
   * Returns a query for the table, which has a unique {@code id} and the columns {@code c0} onward.
   */
  String createTableQuery() {
    StringBuilder sql = new StringBuilder("SELECT id");
    for (int index = 0; index < COLUMN_COUNT; index++) {
      Domain domain = columns.get(index);
      String values =
          "CAST(array(%s%s) AS ARRAY<%s>)"
              .formatted(domain.values(), random.nextBoolean() ? ", NULL" : "", domain.type());
      sql.append(
          ", element_at(%1$s, pmod(hash(id, %2$s), size(%1$s)) + 1) c%3$s"
              .formatted(values, random.nextInt(1000), index));
    }
    return sql
        + " FROM range(0, %s, 1, %s)"
            .formatted(choose(List.of(5, 200, 1500, 4000)), 1 + random.nextInt(3));
  }

  Query createQuery() {
    List<Integer> keyColumns =
        random.ints(random.nextInt(3), 0, COLUMN_COUNT).distinct().boxed().toList();
    List<String> key = new ArrayList<>(keyColumns.stream().map(index -> "c" + index).toList());
    if (random.nextInt(4) == 0) {
      key.add(choose(List.of("id % 7", "id div 2", "string(id % 300)")));
    }
    boolean isKeyCollated = keyColumns.stream().map(columns::get).anyMatch(Domain::isCollated);
    return switch (random.nextInt(5)) {
      case 0 -> createExtremumQuery(key);
      case 1 -> createAggregateQuery(key, isKeyCollated);
      default -> createRankQuery(key);
    };
  }

  private Query createRankQuery(List<String> key) {
    String function = choose(List.of("row_number", "rank", "dense_rank"));
    List<String> order = new ArrayList<>();
    for (int remaining = 1 + random.nextInt(2); remaining > 0; remaining--) {
      order.add(
          createValue()
              + choose(List.of("", " DESC"))
              + choose(List.of("", " NULLS FIRST", " NULLS LAST")));
    }
    boolean isTotalOrder = random.nextBoolean();
    if (isTotalOrder) {
      order.add(choose(List.of("id", "id DESC")));
    }
    int limit = choose(List.of(1, 1, 2, 3, 16, 17, 40, 1001));
    String condition =
        choose(
                List.of(
                    "n <= %s",
                    "n = %s",
                    "%s >= n",
                    "n < %s + 1",
                    "n BETWEEN 1 AND %s",
                    "n <= %sL AND id >= 0"))
            .formatted(limit);
    // Without a total order, which of the tied rows get the first row numbers is undefined.
    String output =
        function.equals("row_number") && !isTotalOrder ? "n, peers" : "n, " + listColumns();
    String extra =
        choose(
            List.of(
                "0", "0", "0", "0", "rank() OVER w", "percent_rank() OVER w", "count(*) OVER w"));
    return new Query(
        """
        SELECT %s, extra FROM (
          SELECT *, %s() OVER w n, dense_rank() OVER w peers, %s extra FROM t WINDOW w AS (%s ORDER BY %s)
        ) WHERE %s
        """
            .formatted(
                output,
                function,
                extra,
                formatPartitionBy(key),
                String.join(", ", order),
                condition),
        !extra.matches("(percent_rank|count).*")
            // Spark has a plan of its own for these.
            && !(function.equals("row_number") && key.isEmpty() && limit <= 1000));
  }

  private Query createExtremumQuery(List<String> key) {
    String value = createValue();
    String operator = choose(List.of("=", "=", "<=>", "<>"));
    return new Query(
        "SELECT %s FROM (SELECT *, %s(%s) OVER (%s) m FROM t) WHERE %s %s m"
            .formatted(
                listColumns(),
                choose(List.of("max", "min")),
                value,
                formatPartitionBy(key),
                value,
                operator),
        !operator.equals("<>"));
  }

  private Query createAggregateQuery(List<String> key, boolean isKeyCollated) {
    String function =
        choose(
                List.of(
                    "%s_by(string(id), struct(%s, id))",
                    "%s(struct(%s, string(id) name)).name",
                    "%s_by(string(id), if(%s IS NULL, NULL, id * 7919 %% 4001))"))
            .formatted(choose(List.of("max", "min")), createValue());
    boolean countsRows = random.nextInt(6) == 0;
    return new Query(
        "SELECT %s%s FROM t%s"
            .formatted(
                function,
                countsRows ? ", count(*)" : "",
                key.isEmpty() ? "" : " GROUP BY " + String.join(", ", key)),
        !countsRows && !key.isEmpty() && !isKeyCollated);
  }

  private String createValue() {
    String column = "c" + random.nextInt(COLUMN_COUNT);
    return choose(
        List.of(
            column,
            column,
            column,
            column,
            "if(id %% 5 = 0, NULL, %s)".formatted(column),
            "(hash(id) / 7)"));
  }

  private static String formatPartitionBy(List<String> key) {
    return key.isEmpty() ? "" : "PARTITION BY " + String.join(", ", key);
  }

  private static String listColumns() {
    return IntStream.range(0, COLUMN_COUNT)
        .mapToObj(index -> "string(c" + index + ")")
        .collect(joining(", ", "id, ", ""));
  }

  private <E> E choose(List<E> options) {
    return options.get(random.nextInt(options.size()));
  }
}
