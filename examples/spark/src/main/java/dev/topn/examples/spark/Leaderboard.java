package dev.topn.examples.spark;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.spark.RecordEncoders;
import dev.topn.spark.SparkTopN;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.FileUtils;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import scala.Tuple2;

/** Each game's two best scores, kept up to date as files of scores arrive in a directory. */
public final class Leaderboard {
  /** The second column makes the answer the same in whatever order Spark meets the rows. */
  public record Score(
      @GroupBy String game,
      @OrderBy(value = 2, reversed = true) String player,
      @OrderBy(1) int points) {}

  private static final List<List<Score>> ROUNDS =
      List.of(
          List.of(
              new Score("go", "p1", 40), new Score("go", "p2", 55), new Score("chess", "p1", 7)),
          List.of(new Score("go", "p3", 90), new Score("chess", "p3", 7)),
          List.of(new Score("go", "p4", 10), new Score("chess", "p2", 9)));

  void main() throws IOException, TimeoutException {
    SparkSession spark = LocalSpark.start();
    Path directory = Files.createTempDirectory("leaderboard");
    String inbox = Files.createDirectory(directory.resolve("inbox")).toString();
    Encoder<Score> encoder = RecordEncoders.of(Score.class);

    StreamingQuery query =
        spark
            .readStream()
            .schema(encoder.schema())
            .json(inbox)
            .as(encoder)
            .groupByKey((MapFunction<Score, String>) Leaderboard_ScoreTopN::key, Encoders.STRING())
            .agg(SparkTopN.aggregator(Leaderboard_ScoreTopN.highest(), 2, encoder).toColumn())
            .writeStream()
            .outputMode("complete")
            .option("checkpointLocation", directory.resolve("checkpoint").toString())
            .foreachBatch(
                (VoidFunction2<Dataset<Tuple2<String, List<Score>>>, Long>) Leaderboard::print)
            .start();
    for (List<Score> round : ROUNDS) {
      spark.createDataset(round, encoder).coalesce(1).write().mode("append").json(inbox);
      query.processAllAvailable();
    }

    query.stop();
    spark.stop();
    FileUtils.deleteDirectory(directory.toFile());
  }

  private static void print(Dataset<Tuple2<String, List<Score>>> board, Long batch) {
    IO.println("After round " + (batch + 1) + ":");
    board.collectAsList().stream()
        .sorted(Comparator.comparing(Tuple2::_1))
        .forEach(game -> IO.println("  " + game._2()));
  }
}
