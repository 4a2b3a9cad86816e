package dev.topn.tests.serialization;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Serial;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A damaged stream is rejected while it is read, or gives state with the same settings. */
class CorruptStreamsTest {
  record Row(@GroupBy int key, @OrderBy int value) implements Serializable {}

  private static final List<Row> ROWS = List.of(new Row(1, 5), new Row(1, 7), new Row(2, 3));

  static Stream<Ranking<Row, Integer>> createRankings() {
    return Stream.of(
        CorruptStreamsTest_RowTopN.highest(),
        CorruptStreamsTest_RowTopN.highest().distinctBy(Row::value));
  }

  @ParameterizedTest
  @MethodSource("createRankings")
  void deserialize_anyBitFlipped_throwsOrIsUsable(Ranking<Row, Integer> ranking)
      throws IOException {
    Accumulator<Row, Integer> original = ranking.accumulator(3, Ties.LAST);
    original.addAll(ROWS);
    byte[] bytes = Serial.write(original);
    int invalidObjectCount = 0;

    for (int bit = 0; bit < bytes.length * Byte.SIZE; bit++) {
      byte[] damaged = bytes.clone();
      damaged[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
      Object result;
      try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(damaged))) {
        // A damaged length would otherwise allocate gigabytes.
        in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("maxarray=1000"));
        result = in.readObject();
      } catch (IOException | ClassNotFoundException failure) {
        invalidObjectCount += failure instanceof InvalidObjectException ? 1 : 0;
        continue;
      } catch (RuntimeException failure) {
        // The JDK's own parser throws these for some damage to a class descriptor.
        assertThat(failure.getStackTrace())
            .noneMatch(frame -> frame.getClassName().startsWith("dev.topn.runtime."));
        continue;
      }
      if (result instanceof Accumulator<?, ?>) {
        @SuppressWarnings("unchecked")
        Accumulator<Row, Integer> copy = (Accumulator<Row, Integer>) result;
        assertThat(copy.rows()).as("bit %s", bit).hasSameSizeAs(ROWS);
        // This throws unless the ranking, n and the tie rule are the same.
        copy.merge(original);
      }
    }
    assertThat(invalidObjectCount).isGreaterThan(100);
  }
}
