package dev.topn.spark;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random queries give the same rows with the extension as without it. */
class ExtensionDifferentialTest {
  private static final int QUERIES_PER_TABLE = 10;

  private static final SparkSession SPARK = TestSpark.createIsolatedSession(new TopNExtensions());

  /** {@code -Dtopn.queries=5000} gives a long run. */
  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("topn.queries", 60) / QUERIES_PER_TABLE);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void query_anySchemaAndSettings_returnsSameRows(long seed) {
    SparkSession spark = SPARK.newSession();
    spark.conf().set("spark.sql.shuffle.partitions", 2);
    RandomQueries queries = new RandomQueries(new Random(seed).nextLong());
    String tableQuery = queries.createTableQuery();
    spark.sql(tableQuery).localCheckpoint().createOrReplaceTempView("t");

    for (int index = 0; index < QUERIES_PER_TABLE; index++) {
      RandomQueries.Query query = queries.createQuery();
      long settings = seed * QUERIES_PER_TABLE + index;
      spark.conf().set("spark.sql.adaptive.enabled", settings % 2 == 0);
      spark.conf().set("spark.sql.codegen.wholeStage", settings % 7 != 0);
      spark.conf().set(SparkTopN.TASK_MEMORY, List.of("0", "1k", "40k").get((int) (settings % 3)));

      ExtensionTest.assertSameRows(spark, query.sql(), query.usesOperator());
    }
  }
}
