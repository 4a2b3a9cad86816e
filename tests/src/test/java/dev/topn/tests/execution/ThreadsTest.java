package dev.topn.tests.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any number of threads may read an accumulator while none writes. */
class ThreadsTest {
  private static final int READERS = 4;

  record Row(@GroupBy int key, @OrderBy int value, int id) implements Serializable {}

  /** Many keys leave rows waiting in a batch, and few leave groups unsorted. */
  @ParameterizedTest
  @CsvSource({
    "17, FIRST, 300",
    "17, LAST, 300",
    "3, RANK, 300",
    "3, DENSE_RANK, 300",
    "2, FIRST, 20000"
  })
  void concurrentReaders_agreeAndChangeNothing(int n, Ties ties, int keys) throws Exception {
    Random random = new Random(1);
    List<Row> rows =
        IntStream.range(0, 40_000)
            .mapToObj(i -> new Row(random.nextInt(keys), random.nextInt(40), i))
            .toList();
    Map<Integer, List<Row>> expected = ThreadsTest_RowTopN.top(rows, n, ties);
    ExecutorService threads = Executors.newFixedThreadPool(READERS);
    try {
      for (int round = 0; round < 8; round++) {
        Accumulator<Row, Integer> shared = ThreadsTest_RowTopN.highest().accumulator(n, ties);
        rows.forEach(shared::add);
        CyclicBarrier start = new CyclicBarrier(READERS);
        List<Callable<Map<Integer, List<Row>>>> readers = new ArrayList<>();
        for (int reader = 0; reader < READERS; reader++) {
          int way = reader < 2 ? 0 : (round + reader) % 4;
          readers.add(() -> {
            start.await();
            return read(shared, way, expected.keySet(), n, ties);
          });
        }
        for (Future<Map<Integer, List<Row>>> seen : threads.invokeAll(readers)) {
          assertThat(seen.get().equals(expected)).isTrue();
        }
        assertThat(shared.result().equals(expected)).isTrue();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static Map<Integer, List<Row>> read(
      Accumulator<Row, Integer> shared, int way, Set<Integer> keys, int n, Ties ties)
      throws Exception {
    Accumulator<Row, Integer> own = ThreadsTest_RowTopN.highest().accumulator(n, ties);
    return switch (way) {
      case 0 -> keys.stream().collect(Collectors.toMap(key -> key, shared::get));
      case 1 -> shared.result();
      case 2 -> Serial.copy(shared).result();
      default -> {
        own.merge(shared);
        yield own.result();
      }
    };
  }
}
