package dev.topn.runtime.internal.notification;

import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A subscription that buffers nothing: when it has demand, it polls for the latest value. At most
 * one of its tasks is queued or running, which serializes the subscriber's calls.
 */
final class ConflatingSubscription<V> implements Flow.Subscription {
  private final Executor executor;
  private final Supplier<@Nullable V> poll;
  private final Consumer<ConflatingSubscription<?>> onCancel;
  private final AtomicLong demand = new AtomicLong();

  /** The thread that raises this from zero submits the task. */
  private final AtomicLong pendingSignals = new AtomicLong();

  /** Null once cancelled. */
  private volatile Flow.@Nullable Subscriber<? super V> subscriber;

  private volatile @Nullable Throwable failure;
  private boolean hasCalledOnSubscribe;

  /** {@code poll} returns null if there is no new value. */
  ConflatingSubscription(
      Flow.Subscriber<? super V> subscriber,
      Executor executor,
      Supplier<@Nullable V> poll,
      Consumer<ConflatingSubscription<?>> onCancel) {
    this.subscriber = subscriber;
    this.executor = executor;
    this.poll = poll;
    this.onCancel = onCancel;
  }

  @Override
  public void request(long n) {
    if (n <= 0) {
      failure = new IllegalArgumentException("n must be positive (rule 3.9), but is " + n);
    } else {
      demand.accumulateAndGet(n, (a, b) -> a + b < 0 ? Long.MAX_VALUE : a + b);
    }
    schedule();
  }

  @Override
  public void cancel() {
    subscriber = null;
    onCancel.accept(this);
  }

  void signalChange() {
    if (demand.get() > 0) {
      schedule();
    }
  }

  void schedule() {
    if (subscriber != null && pendingSignals.getAndIncrement() == 0) {
      submit(this::drain);
    }
  }

  /** The caller may be a writer, so a rejection goes to the subscriber instead. */
  private void submit(Runnable task) {
    try {
      executor.execute(task);
    } catch (RuntimeException rejected) {
      failure = rejected;
      task.run();
    }
  }

  private void drain() {
    long handled;
    do {
      handled = pendingSignals.get();
      NotificationQueue.runListener(this::emit);
    } while (pendingSignals.addAndGet(-handled) > 0 && resubmit());
  }

  /**
   * Queues the next task behind those of other subscribers, which a busy board would otherwise
   * starve. Returns true if the executor ran it inline: the caller then loops, and does not
   * recurse.
   */
  private boolean resubmit() {
    Thread caller = Thread.currentThread();
    AtomicBoolean isSubmitting = new AtomicBoolean(true);
    submit(() -> {
      if (!Thread.currentThread().equals(caller) || !isSubmitting.getAndSet(false)) {
        drain();
      }
    });
    return !isSubmitting.getAndSet(false);
  }

  private void emit() {
    Flow.Subscriber<? super V> target = subscriber;
    if (target == null) {
      return;
    }
    try {
      if (!hasCalledOnSubscribe) {
        hasCalledOnSubscribe = true;
        target.onSubscribe(this);
      }
      V value = failure == null && demand.get() > 0 ? pollOrFail() : null;
      Throwable error = failure;
      if (subscriber == null) {
        return;
      }
      if (error != null) {
        cancel();
        target.onError(error);
      } else if (value != null) {
        demand.decrementAndGet();
        target.onNext(value);
      }
    } catch (Throwable subscriberFailure) {
      cancel();
      throw subscriberFailure;
    }
  }

  private @Nullable V pollOrFail() {
    try {
      return poll.get();
    } catch (RuntimeException pollFailure) {
      failure = pollFailure;
      return null;
    }
  }
}
