package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Ties;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.KeyValueGroupedDataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import scala.Tuple2;

class AggregatorTest {
  private static final List<Play> PLAYS = Play.createSample(3000);

  private final Dataset<Play> plays =
      TestSpark.createDataset(TestSpark.getSession(), PLAYS, Play.ENCODER, 4);

  /** Above 128 groups Spark falls back to sorting, and serializes buffers more often. */
  @ParameterizedTest
  @EnumSource
  void aggregator_otherGroupsThanRankingKey_ranksEachGroup(Ties ties) {
    KeyValueGroupedDataset<Integer, Play> groups =
        plays.groupByKey((MapFunction<Play, Integer>) play -> play.id() % 200, Encoders.INT());
    List<Tuple2<Integer, List<Play>>> result =
        groups
            .agg(SparkTopN.aggregator(PlayTopN.highest(), 3, ties, Play.ENCODER).toColumn())
            .collectAsList();

    assertThat(result).hasSize(200);
    for (Tuple2<Integer, List<Play>> group : result) {
      List<Play> rows = PLAYS.stream().filter(play -> play.id() % 200 == group._1()).toList();
      List<Play> expected = TestSpark.rankLocally(PlayTopN.highest().ungrouped(), rows, 3, ties);
      assertThat(group._2())
          .isSubsetOf(rows)
          .doesNotHaveDuplicates()
          .usingElementComparator(PlayTopN.highest().order())
          .containsExactlyElementsOf(expected);
    }
  }

  @Test
  void reduceGroups_generatedReducer_equalsMaxBy() {
    Map<PlayTopN.Key, Play> best = new HashMap<>();
    plays
        .groupByKey(
            (MapFunction<Play, PlayTopN.Key>) PlayTopN::key, RecordEncoders.of(PlayTopN.Key.class))
        .reduceGroups((ReduceFunction<Play>) PlayTopN::max)
        .collectAsList()
        .forEach(group -> assertThat(best.put(group._1(), group._2())).isNull());

    Map<PlayTopN.Key, Play> expected = PlayTopN.maxBy(PLAYS);
    assertThat(best).containsOnlyKeys(expected.keySet());
    best.forEach((key, play) -> assertThat(play.score()).isEqualTo(expected.get(key).score()));
  }
}
