package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scala.Tuple2;

public class StreamingTest {
  /** Each release wrote one after two batches. Later releases must read them: never rewrite one. */
  private static final Path FIXTURES = Path.of("src/test/resources/checkpoints");

  private static final int ROWS_PER_BATCH = 10;

  @TempDir Path checkpoint;

  interface Leveled {
    @GroupBy
    String level();
  }

  public record Score(String level, long id, @OrderBy long points) implements Leveled {}

  interface ById {
    @GroupBy
    static String level(Score score) {
      return score.level();
    }

    @OrderBy
    static long id(Score score) {
      return score.id();
    }
  }

  public record Reordered(String level, @OrderBy long points, long id) implements Leveled {}

  /** Writes this release's checkpoint into a directory. */
  public static void main(String[] args) throws Exception {
    runScoreQuery(Path.of(args[0]), "complete", 2);
    TestSpark.getSession().stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {"complete", "update"})
  void restart_sameQuery_equalsUninterruptedQuery(String mode, @TempDir Path other)
      throws Exception {
    Map<String, List<Score>> restarted = runScoreQuery(checkpoint, mode, 2);
    assertThat(restarted).isEqualTo(computeExpected(2));
    restarted.putAll(runScoreQuery(checkpoint, mode, 4));

    assertThat(restarted).isEqualTo(computeExpected(4)).isEqualTo(runScoreQuery(other, mode, 4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0", "0.2.0", "0.3.0"})
  void restart_releasedCheckpoint_restoresState(String release) throws Exception {
    copyFixture(release);

    assertThat(runScoreQuery(checkpoint, "complete", 3)).isEqualTo(computeExpected(3));
  }

  @Test
  void restart_changedRowType_throws() throws Exception {
    copyFixture("0.2.0");

    assertThatThrownBy(() ->
            runQuery(
                checkpoint,
                "complete",
                3,
                RecordEncoders.of(Reordered.class),
                StreamingTest_ReorderedTopN.highest(),
                3,
                Ties.FIRST))
        .hasStackTraceContaining("The checkpoint holds rows with other columns");
  }

  static Stream<Arguments> changedQueries() {
    Ranking<Score, String> highest = StreamingTest_ScoreTopN.highest();
    return Stream.of(
        Arguments.of(highest, 4, Ties.FIRST, "n = 3, and this query has n = 4"),
        Arguments.of(highest.reversed(), 3, Ties.FIRST, "the reverse of this query's order"),
        Arguments.of(highest, 3, Ties.RANK, "a tie rule that retains fewer rows"),
        Arguments.of(highest.distinctBy(Score::id), 3, Ties.FIRST, "another order or distinctBy"),
        Arguments.of(StreamingTest_ByIdTopN.highest(), 3, Ties.FIRST, "highest by id"));
  }

  @ParameterizedTest
  @MethodSource("changedQueries")
  void restart_queryThatNeedsDroppedRows_throwsWithDifference(
      Ranking<Score, String> ranking, int n, Ties ties, String difference) throws Exception {
    copyFixture("0.3.0");

    assertThatThrownBy(() ->
            runQuery(checkpoint, "complete", 3, RecordEncoders.of(Score.class), ranking, n, ties))
        .hasStackTraceContaining(difference);
  }

  @Test
  void restart_smallerN_isExact() throws Exception {
    copyFixture("0.3.0");
    Map<String, List<Score>> expected = new HashMap<>(computeExpected(3));
    expected.replaceAll((_, rows) -> rows.subList(0, 2));

    assertThat(
            runQuery(
                checkpoint,
                "complete",
                3,
                RecordEncoders.of(Score.class),
                StreamingTest_ScoreTopN.highest(),
                2,
                Ties.LAST))
        .isEqualTo(expected);
  }

  private void copyFixture(String release) throws Exception {
    Path source = FIXTURES.resolve(release);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, checkpoint.resolve(source.relativize(file).toString()));
      }
    }
  }

  private static Map<String, List<Score>> computeExpected(int batches) {
    return StreamingTest_ScoreTopN.top(
        LongStream.range(0, (long) batches * ROWS_PER_BATCH)
            .mapToObj(id -> new Score("level" + id % 3, id, id * 37 % 101))
            .toList(),
        3);
  }

  private static Map<String, List<Score>> runScoreQuery(Path checkpoint, String mode, int batches)
      throws Exception {
    return runQuery(
        checkpoint,
        mode,
        batches,
        RecordEncoders.of(Score.class),
        StreamingTest_ScoreTopN.highest(),
        3,
        Ties.FIRST);
  }

  /** Runs the query from its checkpoint until it has taken so many batches in all. */
  private static <T extends Leveled> Map<String, List<T>> runQuery(
      Path checkpoint,
      String mode,
      int batches,
      Encoder<T> encoder,
      Ranking<T, String> ranking,
      int n,
      Ties ties)
      throws Exception {
    SparkSession spark = TestSpark.getSession().newSession();
    spark.conf().set("spark.sql.shuffle.partitions", 1);
    Map<String, List<T>> latest = new ConcurrentHashMap<>();
    VoidFunction2<Dataset<Tuple2<String, List<T>>>, Long> sink =
        (batch, id) -> {
          if (id >= batches) {
            // The source never ends. Stopping here leaves this batch for the restart.
            throw new BatchLimitException();
          }
          batch.collectAsList().forEach(group -> latest.put(group._1(), group._2()));
        };
    try {
      spark
          .readStream()
          .format("rate-micro-batch")
          .option("rowsPerBatch", ROWS_PER_BATCH)
          .load()
          .selectExpr(
              "concat('level', value % 3) AS level", "value AS id", "value * 37 % 101 AS points")
          .as(encoder)
          .groupByKey((MapFunction<T, String>) ranking::key, Encoders.STRING())
          .agg(SparkTopN.aggregator(ranking, n, ties, encoder).toColumn())
          .writeStream()
          .outputMode(mode)
          .option("checkpointLocation", checkpoint.toString())
          .foreachBatch(sink)
          .start()
          .awaitTermination();
    } catch (StreamingQueryException stopped) {
      if (!stopped.getMessage().contains(BatchLimitException.MESSAGE)) {
        throw stopped;
      }
    }
    return latest;
  }

  private static final class BatchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    static final String MESSAGE = "batch limit reached";

    BatchLimitException() {
      super(MESSAGE);
    }
  }
}
