package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A slow listener makes writers wait, and never makes them deadlock. */
class ListenerBackpressureTest {
  private static final int MAX_DELEGATED_WRITES = 16;

  record Score(int id, @OrderBy long points) {}

  private static Leaderboard<Score, Void, Integer> createBoard() {
    return ListenerBackpressureTest_ScoreTopN.highest().leaderboard(Score::id);
  }

  private static Thread startThread(Runnable task) {
    return Thread.ofPlatform().daemon().start(task);
  }

  private static void waitUntilBlocked(Thread thread) throws InterruptedException {
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
  }

  @Test
  void blockedListener_anotherWriter_waitsAfterABoundedNumberOfWrites() throws Exception {
    var board = createBoard();
    Semaphore permits = new Semaphore(0);
    List<Long> received = new ArrayList<>();
    board.watch(
        1,
        Ties.FIRST,
        change -> {
          permits.acquireUninterruptibly();
          received.add(change.entered().getFirst().points());
        });
    Thread first = startThread(() -> board.put(new Score(0, 0)));
    waitUntilBlocked(first);
    Thread second =
        startThread(
            () -> LongStream.range(1, 1000).forEach(points -> board.put(new Score(0, points))));
    waitUntilBlocked(second);

    assertThat(board.get(0)).hasValue(new Score(0, MAX_DELEGATED_WRITES + 1));
    permits.release(1000);
    first.join();
    second.join();
    assertThat(received).isEqualTo(LongStream.range(0, 1000).boxed().toList());
  }

  @Test
  void manyWriters_eachDeliversABoundedNumberOfChanges() throws Exception {
    var board = createBoard();
    Semaphore permits = new Semaphore(0);
    List<Thread> deliverers = new ArrayList<>();
    board.watch(
        500,
        Ties.FIRST,
        _ -> {
          permits.acquireUninterruptibly();
          deliverers.add(Thread.currentThread());
        });
    List<Thread> writers =
        IntStream.range(0, 500)
            .mapToObj(id -> startThread(() -> board.put(new Score(id, id))))
            .toList();
    while (board.size() < 500) {
      Thread.sleep(1);
    }
    permits.release(500);
    for (Thread writer : writers) {
      writer.join();
    }

    assertThat(deliverers).hasSize(500);
    assertThat(
            deliverers.stream()
                .collect(Collectors.groupingBy(thread -> thread, Collectors.counting()))
                .values())
        .allMatch(count -> count <= MAX_DELEGATED_WRITES + 1);
  }

  @Test
  void listenersWriteToEachOthersBoards_noDeadlock() throws Exception {
    List<Leaderboard<Score, Void, Integer>> boards = List.of(createBoard(), createBoard());
    Phaser bothDelivering = new Phaser(2);
    AtomicInteger changeCount = new AtomicInteger();
    for (int index = 0; index < 2; index++) {
      var other = boards.get(1 - index);
      var own = boards.get(index);
      own.watch(
          1000,
          Ties.FIRST,
          change -> {
            changeCount.incrementAndGet();
            if (change.entered().getFirst().id() == 0) {
              bothDelivering.arriveAndAwaitAdvance();
              IntStream.range(1, 100).forEach(id -> other.put(new Score(id, id)));
              IntStream.range(100, 200).forEach(id -> own.put(new Score(id, id)));
            }
          });
    }
    for (Thread writer :
        boards.stream().map(board -> startThread(() -> board.put(new Score(0, 0)))).toList()) {
      assertThat(writer.join(Duration.ofMinutes(1))).isTrue();
    }

    assertThat(changeCount).hasValue(400);
  }
}
