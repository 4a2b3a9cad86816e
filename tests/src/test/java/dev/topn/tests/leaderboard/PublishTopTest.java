package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublishTopTest {
  /** Equal by player alone, as an entity is. */
  static final class Score {
    @GroupBy final String game;
    final String player;
    @OrderBy int points;

    Score(String game, String player, int points) {
      this.game = game;
      this.player = player;
      this.points = points;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Score score && score.player.equals(player);
    }

    @Override
    public int hashCode() {
      return player.hashCode();
    }

    @Override
    public String toString() {
      return player + points;
    }
  }

  private final Leaderboard<Score, String, String> board =
      PublishTopTest_ScoreTopN.highest().leaderboard(score -> score.player);
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  private RecordingSubscriber<List<Ranked<Score>>> subscribe(
      String game, long demand, Executor executor) {
    return RecordingSubscriber.subscribe(board.publishTop(game, 1, Ties.FIRST, executor), demand);
  }

  private static String describe(RecordingSubscriber<List<Ranked<Score>>> subscriber) {
    return subscriber.getValues().stream()
        .map(list -> list.stream().map(Ranked::row).toList())
        .toList()
        .toString();
  }

  private void put(String player, int points) {
    board.put(new Score("go", player, points));
  }

  private void runTasks() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }

  @Test
  void subscriber_withDemand_receivesCurrentListAndEachDifferentOne() {
    var subscriber = subscribe("go", Long.MAX_VALUE, Runnable::run);
    put("a", 5);
    put("a", 5);
    put("b", 4);
    put("a", 6);
    board.removeGroup("go");

    assertThat(describe(subscriber)).isEqualTo("[[], [a5], [a6], []]");
  }

  @Test
  void subscriber_rowMutatedInPlace_receivesListAgain() {
    put("a", 5);
    var subscriber = subscribe("go", Long.MAX_VALUE, Runnable::run);
    board.update(
        "a",
        score -> {
          score.points++;
          return score;
        });

    assertThat(subscriber.getValues()).hasSize(2);
  }

  @Test
  void subscriber_withoutDemand_receivesOnlyLatestListAndQueuesNothing() {
    var subscriber = subscribe("go", 1, tasks::add);
    runTasks();
    IntStream.range(0, 1000).forEach(points -> put("a", points));
    assertThat(tasks).isEmpty();

    subscriber.subscription.request(5);
    IntStream.range(1000, 2000).forEach(points -> put("a", points));
    assertThat(tasks).hasSize(1);
    runTasks();

    assertThat(describe(subscriber)).isEqualTo("[[], [a1999]]");
  }

  @Test
  void write_tenThousandSubscribersOfOtherGroups_schedulesNoneOfThem() {
    IntStream.range(0, 10_000)
        .forEach(game -> subscribe("game" + game, Long.MAX_VALUE, tasks::add));
    runTasks();

    put("a", 1);
    assertThat(tasks).isEmpty();
    board.put(new Score("game7", "b", 1));
    assertThat(tasks).hasSize(1);
  }

  /** Each list makes the subscriber write another, as a board that is never idle would. */
  private RecordingSubscriber<List<Ranked<Score>>> subscribeWriter(int count, Executor executor) {
    RecordingSubscriber<List<Ranked<Score>>> subscriber =
        new RecordingSubscriber<>(count) {
          @Override
          public void onNext(List<Ranked<Score>> top) {
            super.onNext(top);
            put("a", getValues().size());
          }
        };
    board.publishTop("go", 1, Ties.FIRST, executor).subscribe(subscriber);
    return subscriber;
  }

  @Test
  void subscriber_writesOnDirectExecutor_doesNotRecurse() {
    assertThat(subscribeWriter(100_000, Runnable::run).getValues()).hasSize(100_000);
  }

  @Test
  void subscribers_busyBoardAndOneThread_takeTurns() {
    subscribeWriter(1000, tasks::add);
    var other = subscribe("go", Long.MAX_VALUE, tasks::add);
    runTasks();

    assertThat(other.getValues()).hasSizeGreaterThan(400);
  }

  @Test
  void write_executorRejects_signalsErrorAndSucceeds() {
    AtomicBoolean isShutDown = new AtomicBoolean();
    var subscriber =
        subscribe(
            "go",
            Long.MAX_VALUE,
            task -> {
              if (isShutDown.get()) {
                throw new RejectedExecutionException();
              }
              task.run();
            });
    isShutDown.set(true);
    put("a", 1);

    assertThat(subscriber.error).isInstanceOf(RejectedExecutionException.class);
    assertThat(board.size()).isOne();
  }

  @Test
  void write_subscriberThrows_cancelsOnlyThatSubscription() throws Exception {
    board
        .publishTop("go", 1, Ties.FIRST, Runnable::run)
        .subscribe(
            new RecordingSubscriber<>(Long.MAX_VALUE) {
              @Override
              public void onNext(List<Ranked<Score>> top) {
                if (!top.isEmpty()) {
                  throw new ArithmeticException();
                }
              }
            });
    var other = subscribe("go", Long.MAX_VALUE, Runnable::run);
    List<Throwable> uncaught = new ArrayList<>();
    Thread.ofPlatform()
        .uncaughtExceptionHandler((_, failure) -> uncaught.add(failure))
        .start(() -> List.of(1, 2).forEach(points -> put("a", points)))
        .join();

    assertThat(uncaught).singleElement().isInstanceOf(ArithmeticException.class);
    assertThat(describe(other)).isEqualTo("[[], [a1], [a2]]");
  }

  private List<Reference<?>> subscribeAndCancel() {
    String key = "game" + board.size();
    Executor executor = tasks::add;
    var subscriber = subscribe(key, 1, executor);
    runTasks();
    subscriber.subscription.cancel();
    return Stream.of(key, executor, subscriber, subscriber.subscription)
        .<Reference<?>>map(WeakReference::new)
        .toList();
  }

  @Test
  void cancel_lastSubscriptionOfGroup_releasesKeyExecutorAndSubscriber() {
    List<Reference<?>> references = subscribeAndCancel();
    System.gc();

    assertThat(references).allMatch(reference -> reference.refersTo(null));
    assertThat(board.size()).isZero();
  }
}
