package dev.topn.tests.execution;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Samples;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A parallel call gives what a sequential one gives, however it is split. */
class ParallelTest {
  record Row(@GroupBy int key, long sparse, @OrderBy int value, int id) {}

  interface BySparseKey {
    @GroupBy
    static long key(Row row) {
      return row.sparse();
    }

    @OrderBy
    static Long value(Row row) {
      return (long) row.value();
    }
  }

  private static final Ranking<Row, Integer> ROWS = ParallelTest_RowTopN.highest();

  private static List<Row> createRows(int count, int keys) {
    Random random = new Random(keys);
    return IntStream.range(0, count)
        .mapToObj(id -> {
          int key = random.nextInt(1 + Math.min(keys - 1, id)) - 20;
          return new Row(key, key * 1_000_003_000_007L, random.nextInt(50), id);
        })
        .toList();
  }

  /** Runs in a JVM that sees several processors, since with one every call is sequential. */
  public static void main(String[] args) throws Exception {
    Random random = new Random(1);
    for (int keys : List.of(5, 900, 200_000)) {
      List<Row> rows = createRows(140_000, keys);
      for (Ranking<Row, ?> ranking :
          List.of(
              ROWS,
              ParallelTest_BySparseKeyTopN.lowest(),
              ROWS.groupedBy(row -> row.key() == 0 ? null : "k" + row.key()),
              ROWS.distinctBy(row -> row.id() % 9).copying(row -> row),
              Ranking.of(Comparator.comparingInt(Row::value)).groupedBy(Row::key),
              ROWS.ungrouped())) {
        Ties ties = Samples.pick(random, Ties.values());
        int n = Samples.pick(random, 1, 3, 20);
        Map<?, List<Row>> shared = ranking.parallel().top(rows, n, ties);
        Map<?, List<Row>> alone = ranking.top(rows, n, ties);

        assertThat(Calls.getEntries(shared).equals(Calls.getEntries(alone)))
            .as("%s %s %s", ranking, n, ties)
            .isTrue();
        assertThat(alone.equals(shared)).as("every key is found").isTrue();
        assertThat(shared.containsKey("unknown")).isFalse();
        assertThat(ranking.parallel().rank(rows, n, ties).equals(ranking.rank(rows, n, ties)))
            .isTrue();
        assertThat(ranking.parallel().groups(rows, n, ties).equals(ranking.groups(rows, n, ties)))
            .isTrue();
        assertThat(ranking.parallel().top(rows, 0)).isEmpty();
      }
    }
    checkThreadsAreUsed();
    for (int keys : List.of(5, 60_000)) {
      checkExceptionIsUnchanged(keys);
      checkPoolOfOneThread(keys);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7})
  void parallel_equalsSequentialResult(int processors) throws Exception {
    assertThat(Jvm.run("-XX:ActiveProcessorCount=" + processors, ParallelTest.class)).isEmpty();
  }

  private static void checkExceptionIsUnchanged(int keys) {
    List<Row> rows = createRows(140_000, keys);
    for (int failing : List.of(1, 100_001, 139_999)) {
      IllegalStateException failure = new IllegalStateException();
      Ranking<Row, Integer> ranking =
          ROWS.parallel()
              .groupedBy(row -> {
                if (row.id() == failing) {
                  throw failure;
                }
                return row.key();
              });

      assertThatThrownBy(() -> ranking.best(rows)).isSameAs(failure);
      assertThat(ForkJoinPool.commonPool().getQueuedSubmissionCount()).isZero();
    }
  }

  private static void checkPoolOfOneThread(int keys) throws Exception {
    List<Row> rows = createRows(140_000, keys);
    ForkJoinPool pool = new ForkJoinPool(1);

    Map<Integer, List<Row>> best = pool.submit(() -> ROWS.parallel().top(rows, 2)).get(1, MINUTES);

    assertThat(Calls.getEntries(best).equals(Calls.getEntries(ROWS.top(rows, 2)))).isTrue();
    assertThat(pool.awaitQuiescence(1, MINUTES)).isTrue();
    pool.shutdown();
  }

  /** The first thread waits inside the key function until a second one has entered it. */
  private static void checkThreadsAreUsed() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CountDownLatch twoThreads = new CountDownLatch(2);
    Ranking<Row, Boolean> ranking =
        ROWS.parallel()
            .groupedBy(_ -> {
              if (threads.add(Thread.currentThread())) {
                twoThreads.countDown();
              }
              return Uninterruptibles.awaitUninterruptibly(twoThreads, Duration.ofMinutes(1));
            });

    assertThat(ranking.best(Collections.unmodifiableList(new ArrayList<>(createRows(140_000, 5)))))
        .containsOnlyKeys(true);
  }

  @Test
  void parallel_smallList_runsOnCallerThread() {
    assertThat(
            ROWS.parallel().groupedBy(row -> Thread.currentThread()).best(createRows(100_000, 5)))
        .containsOnlyKeys(Thread.currentThread());
  }
}
