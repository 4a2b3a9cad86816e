package dev.topn.tests.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.reactivestreams.tck.TestEnvironment;
import org.reactivestreams.tck.flow.FlowPublisherVerification;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;

/** Runs the Reactive Streams TCK, which is written for TestNG. */
public class PublishTopTckTest {
  record Score(int player, @OrderBy long points) {}

  @Test
  void publishTop_passesEveryRequiredRule() {
    TestListenerAdapter results = new TestListenerAdapter();
    TestNG runner = new TestNG(/* useDefaultListeners= */ false);
    runner.setVerbose(0);
    runner.setTestClasses(new Class<?>[] {Verification.class});
    runner.addListener(results);
    runner.run();

    assertThat(results.getFailedTests())
        .map(result -> result.getName() + ": " + result.getThrowable())
        .isEmpty();
    assertThat(results.getPassedTests()).hasSizeGreaterThan(20);
    assertThat(results.getSkippedTests())
        .map(ITestResult::getName)
        .noneMatch(name -> name.startsWith("required_"));
  }

  public static class Verification extends FlowPublisherVerification<List<Ranked<Score>>> {
    private static final ExecutorService EXECUTOR = Executors.newVirtualThreadPerTaskExecutor();

    public Verification() {
      super(
          new TestEnvironment(
              /* defaultTimeoutMillis= */ 5000,
              /* defaultNoSignalsTimeoutMillis= */ 50,
              /* defaultPollTimeoutMillis= */ 20),
          300);
    }

    private static Leaderboard<Score, Void, Integer> createBoard() {
      return PublishTopTckTest_ScoreTopN.highest().leaderboard(Score::player);
    }

    @Override
    public Flow.Publisher<List<Ranked<Score>>> createFlowPublisher(long elementCount) {
      Leaderboard<Score, Void, Integer> board = createBoard();
      Flow.Publisher<List<Ranked<Score>>> publisher =
          board.publishTop(null, 1, Ties.FIRST, EXECUTOR);
      return subscriber ->
          publisher.subscribe(
              subscriber == null ? null : new FiniteFeed(board, subscriber, elementCount));
    }

    @Override
    public Flow.Publisher<List<Ranked<Score>>> createFailedFlowPublisher() {
      return createBoard()
          .publishTop(
              null,
              1,
              Ties.FIRST,
              _ -> {
                throw new RejectedExecutionException();
              });
    }
  }

  /**
   * The TCK needs a stream of a given length. This changes the board after each list, and ends it.
   */
  private static final class FiniteFeed implements Flow.Subscriber<List<Ranked<Score>>> {
    private final Leaderboard<Score, Void, Integer> board;
    private final Flow.Subscriber<? super List<Ranked<Score>>> target;
    private long remainingCount;
    private Flow.Subscription subscription;

    FiniteFeed(
        Leaderboard<Score, Void, Integer> board,
        Flow.Subscriber<? super List<Ranked<Score>>> target,
        long elementCount) {
      this.board = board;
      this.target = target;
      this.remainingCount = elementCount;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
      this.subscription = subscription;
      target.onSubscribe(subscription);
      completeIfDone();
    }

    @Override
    public void onNext(List<Ranked<Score>> top) {
      target.onNext(top);
      remainingCount--;
      board.mergeRow(new Score(0, 1), (current, _) -> new Score(0, current.points() + 1));
      completeIfDone();
    }

    private void completeIfDone() {
      if (remainingCount == 0) {
        subscription.cancel();
        target.onComplete();
      }
    }

    @Override
    public void onError(Throwable failure) {
      target.onError(failure);
    }

    @Override
    public void onComplete() {
      throw new AssertionError("A leaderboard's publisher must not complete");
    }
  }
}
