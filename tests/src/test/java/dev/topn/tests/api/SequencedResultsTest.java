package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Flink;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever has a specified order implements the JDK's sequenced interfaces. */
class SequencedResultsTest {
  record Row(@GroupBy double key, @OrderBy @OrderBy(name = "named") int value)
      implements Serializable {}

  private static final List<Row> ROWS =
      List.of(new Row(3, 1), new Row(0, 2), new Row(2, 3), new Row(3, 4));

  static Stream<Map<Double, ?>> createResults() {
    var ranking = SequencedResultsTest_RowTopN.highest();
    var accumulator = ranking.accumulator(2, Ties.FIRST);
    accumulator.addAll(ROWS);
    return Stream.of(
        ranking.top(ROWS, 3),
        ranking.best(ROWS),
        ranking.page(ROWS, 1, 1),
        ROWS.stream().collect(ranking.top(20)),
        accumulator.result());
  }

  @ParameterizedTest
  @MethodSource("createResults")
  void result_beforeAndAfterSerialization_isSequencedMap(Map<Double, ?> result) throws Exception {
    var expected = new LinkedHashMap<>(result).reversed();
    for (Map<Double, ?> copy : List.of(result, Serial.copy(result), Flink.copy(result))) {
      SequencedMap<Double, ?> sequenced = (SequencedMap<Double, ?>) copy;

      assertThat(sequenced.firstEntry().getKey()).isEqualTo(3.0);
      assertThat(sequenced.lastEntry()).isEqualTo(expected.firstEntry());
      assertThat(sequenced.reversed()).isEqualTo(expected).hasToString(expected.toString());
      assertThat(sequenced.reversed().get(-0.0)).isEqualTo(result.get(0.0));
      assertThat(sequenced.reversed().get(9.0)).isNull();
      assertThat(sequenced.reversed().reversed()).hasToString(result.toString());
      assertThat(sequenced.sequencedKeySet().reversed()).containsExactly(2.0, 0.0, 3.0);
      assertThatThrownBy(sequenced::pollLastEntry)
          .isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void rankingsAndLeaderboardKeys_areSequenced() {
    assertThat(SequencedResultsTest_RowTopN.rankings()).isInstanceOf(SequencedMap.class);
    assertThat(SequencedResultsTest_RowTopN.highest().leaderboard(Row::value).keys())
        .isInstanceOf(SequencedSet.class);
  }
}
