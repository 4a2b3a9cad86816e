package dev.topn.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.dense_rank;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.rank;
import static org.apache.spark.sql.functions.row_number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

public class SelectTest {
  private static final List<Play> PLAYS = Play.createSample(600);
  private static final AtomicInteger FAILED_TASKS = new AtomicInteger();

  private final SparkSession spark = TestSpark.getSession();

  public static class Bean {
    @GroupBy private String team;
    @OrderBy private int points;
    private int id;

    public String getTeam() {
      return team;
    }

    public void setTeam(String team) {
      this.team = team;
    }

    public int getPoints() {
      return points;
    }

    public void setPoints(int points) {
      this.points = points;
    }

    public int getId() {
      return id;
    }

    public void setId(int id) {
      this.id = id;
    }
  }

  interface OddColumns {
    @GroupBy
    static Long key(Row row) {
      return row.getAs("a.b");
    }

    @OrderBy
    static Long value(Row row) {
      return row.getAs("c `d` e");
    }
  }

  interface Longest {
    @OrderBy
    static int length(CharSequence word) {
      return word.length();
    }
  }

  @ParameterizedTest
  @EnumSource
  void selectAndRank_anyPartitioning_equalWindowAndLocalCall(Ties ties) {
    for (int partitions : List.of(1, 2, 7)) {
      int n = partitions == 7 ? 20 : partitions + 1;
      Dataset<Play> plays = TestSpark.createDataset(spark, PLAYS, Play.ENCODER, partitions);

      assertThat(SparkTopN.select(plays, PlayTopN.lowest(), n, ties).collectAsList())
          .containsExactlyInAnyOrderElementsOf(
              TestSpark.rankLocally(PlayTopN.lowest(), PLAYS, n, ties));
      Dataset<Row> ranked = SparkTopN.rank(plays, PlayTopN.highest(), n, ties);
      assertThat(ranked.columns())
          .containsExactly("day", "level", "score", "id", "row_number", "rank", "dense_rank");
      assertThat(ranked.drop("level", "score").collectAsList())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(
              rankByWindow(plays, n, ties).drop("level", "score").collectAsList());
    }
  }

  private static Dataset<Row> rankByWindow(Dataset<Play> plays, int n, Ties ties) {
    WindowSpec group = Window.partitionBy("day", "level");
    WindowSpec byScore = group.orderBy(col("score").desc_nulls_last());
    WindowSpec thenById =
        group.orderBy(
            col("score").desc_nulls_last(), ties == Ties.LAST ? col("id").desc() : col("id"));
    String limited = ties == Ties.FIRST || ties == Ties.LAST ? "row_number" : ties.name();
    return plays
        .withColumn("row_number", row_number().over(thenById))
        .withColumn("rank", rank().over(byScore))
        .withColumn("dense_rank", dense_rank().over(byScore))
        .filter(col(limited).leq(n));
  }

  @ParameterizedTest
  @EnumSource
  void select_flushesAndTaskRetry_equalsLocalCall(Ties ties) throws Exception {
    SparkSession lowMemory = spark.newSession();
    lowMemory.conf().set(SparkTopN.TASK_MEMORY, "2k");
    FAILED_TASKS.set(0);
    MapFunction<Play, Play> failOnce =
        play -> {
          if (play.id() == 100 && TaskContext.get().attemptNumber() == 0) {
            throw new IllegalStateException("failure " + FAILED_TASKS.incrementAndGet());
          }
          return play;
        };
    Dataset<Play> plays =
        TestSpark.createDataset(lowMemory, PLAYS, Play.ENCODER, 4).map(failOnce, Play.ENCODER);

    assertThat(SparkTopN.select(plays, Play_BySlotTopN.highest(), 3, ties).collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            TestSpark.rankLocally(Play_BySlotTopN.highest(), PLAYS, 3, ties));
    assertThat(FAILED_TASKS).hasValue(1);
    assertThat(countShuffledRows(lowMemory, ties))
        .as("tasks flushed")
        .isGreaterThan(countShuffledRows(spark, ties));
  }

  private static long countShuffledRows(SparkSession session, Ties ties) throws Exception {
    Dataset<Play> plays = TestSpark.createDataset(session, PLAYS, Play.ENCODER, 4);
    return TestSpark.countShuffledRows(
        () -> SparkTopN.select(plays, Play_BySlotTopN.highest(), 3, ties).collectAsList());
  }

  @ParameterizedTest
  @EnumSource
  void select_beansWithAndWithoutKey_equalsLocalCall(Ties ties) {
    List<Bean> beans = IntStream.range(0, 60).mapToObj(SelectTest::createBean).toList();
    Dataset<Bean> dataset = TestSpark.createDataset(spark, beans, Encoders.bean(Bean.class), 5);

    for (Ranking<Bean, ?> ranking :
        List.of(SelectTest_BeanTopN.highest(), SelectTest_BeanTopN.lowest().ungrouped())) {
      assertThat(SparkTopN.select(dataset, ranking, 2, ties).collectAsList())
          .map(Bean::getId)
          .containsExactlyInAnyOrderElementsOf(
              TestSpark.rankLocally(ranking, beans, 2, ties).stream().map(Bean::getId).toList());
    }
  }

  private static Bean createBean(int id) {
    Bean bean = new Bean();
    bean.setTeam(id % 3 == 0 ? null : "team" + id % 3);
    bean.setPoints(id % 4);
    bean.setId(id);
    return bean;
  }

  @Test
  void select_sortedInput_breaksTiesInSortOrder() {
    Dataset<Play> byIdDescending =
        spark.createDataset(PLAYS, Play.ENCODER).orderBy(col("id").desc());

    assertThat(SparkTopN.select(byIdDescending, PlayTopN.highest(), 2).collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            TestSpark.rankLocally(PlayTopN.highest(), PLAYS, 2, Ties.LAST));
  }

  @Test
  void selectAndRank_emptyInputOrZeroN_areEmpty() {
    assertThat(SparkTopN.select(spark.emptyDataset(Play.ENCODER), PlayTopN.highest(), 3).count())
        .isZero();
    assertThat(
            SparkTopN.rank(spark.createDataset(PLAYS, Play.ENCODER), PlayTopN.highest(), 0).count())
        .isZero();
  }

  @Test
  void rank_specialCharactersInColumnNames_preservesNames() {
    Dataset<Row> rows =
        spark.range(4).select(col("id").mod(2).as("a.b"), col("id").as("c `d` e"), lit(0).as("_1"));
    Dataset<Row> ranked = SparkTopN.rank(rows, SelectTest_OddColumnsTopN.highest(), 1);

    assertThat(ranked.columns()).startsWith("a.b", "c `d` e", "_1", "row_number");
    assertThat(ranked.collectAsList())
        .map(Row::toString)
        .containsExactlyInAnyOrder("[0,2,0,1,1,1]", "[1,3,0,1,1,1]");
    assertThat(SparkTopN.select(rows, SelectTest_OddColumnsTopN.lowest(), 1).schema())
        .isEqualTo(rows.schema());
  }

  @Test
  void rank_singleColumnEncoder_addsNumbers() {
    Dataset<String> words = spark.createDataset(List.of("a", "ccc", "bb"), Encoders.STRING());
    Dataset<Row> ranked = SparkTopN.rank(words, SelectTest_LongestTopN.highest(), 1);

    assertThat(ranked.columns()).startsWith("value");
    assertThat(ranked.collectAsList()).hasToString("[[ccc,1,1,1]]");
  }

  @ParameterizedTest
  @EnumSource
  void select_namedAndDerivedRankings_equalsLocalCall(Ties ties) {
    Dataset<Play> plays = TestSpark.createDataset(spark, PLAYS, Play.ENCODER, 3);
    for (Ranking<Play, ?> ranking :
        List.of(
            PlayTopN.byNewest().reversed().distinctBy(Play::score),
            PlayTopN.highest()
                .groupedBy(play -> play.id() % 7)
                .distinctBy(play -> play.id() % 30)
                .copying(play -> play),
            Ranking.of(PlayTopN.comparator())
                .groupedBy(play -> new Play.Folded(play.id() % 2 == 0 ? "key" : "KEY")))) {
      assertThat(SparkTopN.select(plays, ranking, 3, ties).collectAsList())
          .containsExactlyInAnyOrderElementsOf(TestSpark.rankLocally(ranking, PLAYS, 3, ties));
    }
  }

  @Test
  void select_recordKey_usesSeveralShufflePartitions() {
    Dataset<Play> plays = TestSpark.createDataset(spark, PLAYS, Play.ENCODER, 3);
    for (Ranking<Play, ?> ranking :
        List.of(Play_BySlotTopN.highest(), PlayTopN.highest().groupedBy(PlayTopN::key))) {
      assertThat(
              SparkTopN.select(plays, ranking, 1)
                  .selectExpr("spark_partition_id()")
                  .distinct()
                  .count())
          .isGreaterThan(1);
    }
  }

  @Test
  void calls_invalidArguments_throwOnDriver() {
    Dataset<Play> plays = spark.emptyDataset(Play.ENCODER);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkTopN.select(plays, PlayTopN.highest(), -1))
        .withMessageContaining("-1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkTopN.aggregator(PlayTopN.highest(), -1, Play.ENCODER))
        .withMessageContaining("-1");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            SparkTopN.rank(
                plays.withColumn("Rank", lit(1)).as(Play.ENCODER), PlayTopN.highest(), 1))
        .withMessageContaining("a column Rank");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            SparkTopN.select(
                spark.readStream().format("rate").load(), SelectTest_OddColumnsTopN.highest(), 1))
        .withMessageContaining("aggregator");
  }
}
