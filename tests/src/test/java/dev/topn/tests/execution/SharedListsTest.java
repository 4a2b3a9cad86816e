package dev.topn.tests.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.tests.ChildProcess;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.RandomAccess;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code parallel()} is as safe as a parallel stream. Each test's JVM sees four processors. */
class SharedListsTest {
  private static final int ROW_COUNT = 140_000;

  record Row(@GroupBy int key, @OrderBy int value) {}

  private static final Ranking<Row, Integer> RANKING = SharedListsTest_RowTopN.highest();
  private static final List<Row> ROWS =
      new Random(1)
          .ints(ROW_COUNT, 0, 1 << 30)
          .mapToObj(value -> new Row(value % 9000, value))
          .toList();
  private static final Map<Integer, List<Row>> EXPECTED = RANKING.top(ROWS, 3);

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void parallel_sharedListsAndBusyPool_givesTheSequentialResult(int parallelism) throws Exception {
    List<String> flags =
        List.of(
            "-XX:ActiveProcessorCount=4",
            "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + parallelism);

    ChildProcess.run(
            ChildProcess.createJavaCommand(
                flags, SharedListsTest.class, String.valueOf(parallelism)))
        .assertSilentSuccess();
  }

  public static void main(String[] args) throws Exception {
    checkCopyOnWriteList();
    checkThreadConfinedList();
    checkLockedLists();
    checkConcurrentModification();
    checkNestedInParallelStream();
    checkSaturatedPool(Integer.parseInt(args[0]));
  }

  private static void assertResult(List<Row> rows) {
    assertThat(RANKING.parallel().top(rows, 3).equals(EXPECTED)).isTrue();
  }

  /** Each snapshot has the same rows, at indexes that shift. */
  private static void checkCopyOnWriteList() throws InterruptedException {
    List<Row> shared = new CopyOnWriteArrayList<>(ROWS);
    AtomicBoolean isDone = new AtomicBoolean();
    Thread writer =
        Thread.ofPlatform()
            .daemon()
            .start(() -> {
              while (!isDone.get()) {
                shared.addFirst(new Row(0, -1));
                shared.removeFirst();
              }
            });
    for (int call = 0; call < 20; call++) {
      assertResult(shared);
      assertThat(RANKING.ungrouped().top(shared, 3)).isEqualTo(RANKING.ungrouped().top(ROWS, 3));
    }
    isDone.set(true);
    writer.join();
  }

  private static void checkThreadConfinedList() {
    Thread owner = Thread.currentThread();
    class Confined extends AbstractList<Row> implements RandomAccess {
      @Override
      public Row get(int index) {
        assertThat(Thread.currentThread()).isSameAs(owner);
        return ROWS.get(index);
      }

      @Override
      public int size() {
        return ROW_COUNT;
      }
    }
    assertResult(new Confined());
    assertResult(Collections.unmodifiableList(new Confined()));
  }

  @SuppressWarnings("JdkObsolete")
  private static void checkLockedLists() {
    for (List<Row> list :
        List.of(Collections.synchronizedList(new ArrayList<>(ROWS)), new Vector<>(ROWS))) {
      synchronized (list) {
        assertResult(list);
      }
    }
  }

  private static void checkConcurrentModification() {
    List<Row> list = new ArrayList<>(ROWS);
    AtomicBoolean isModified = new AtomicBoolean();
    Ranking<Row, Boolean> modifying =
        RANKING.parallel().groupedBy(row -> isModified.getAndSet(true) || list.add(row));

    assertThatThrownBy(() -> modifying.best(list))
        .isInstanceOf(ConcurrentModificationException.class);
  }

  private static void checkNestedInParallelStream() {
    IntStream.range(0, 16).parallel().forEach(_ -> assertResult(ROWS));
    assertThat(ForkJoinPool.commonPool().getQueuedTaskCount()).isZero();
  }

  private static void checkSaturatedPool(int parallelism) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(parallelism);
    Semaphore release = new Semaphore(0);
    for (int worker = 0; worker < parallelism; worker++) {
      ForkJoinPool.commonPool()
          .execute(() -> {
            started.countDown();
            release.acquireUninterruptibly();
          });
    }
    started.await();
    assertResult(ROWS);
    assertThat(ForkJoinPool.commonPool().getQueuedSubmissionCount()).isZero();
    release.release(parallelism);
  }
}
