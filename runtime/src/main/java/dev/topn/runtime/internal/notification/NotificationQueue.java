package dev.topn.runtime.internal.notification;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Runs a board's notifications one at a time, in the order of the writes, on the writers' threads.
 *
 * <p>A writer that finds another thread delivering delegates its notifications to that one, up to
 * {@link #MAX_DELEGATED_WRITES}. Past that it waits for its turn, and delivers its own. So the
 * queue holds that many writes and one for each waiting thread, and no thread delivers more for
 * others.
 *
 * <p>A listener's write delegates regardless if waiting would deadlock: when its own thread is
 * delivering, or one that waits for it through other boards.
 */
@SuppressWarnings("ReferenceEquality")
public final class NotificationQueue {
  static final int MAX_DELEGATED_WRITES = 16;

  /** The queue that each waiting writer is in, over all boards. It is its own lock. */
  private static final Map<Thread, NotificationQueue> WAITING = new HashMap<>();

  /** One write's notifications. The writer is null if it has delegated them. */
  private record Batch(List<Runnable> notifications, @Nullable Thread writer, Semaphore turn) {}

  private final Queue<Batch> batches = new ArrayDeque<>();
  private volatile @Nullable Thread deliverer;
  private int delegatedCount;
  private int waitingCount;

  /** Call this under the board's lock, and run the result once that is released. */
  public Runnable submit(List<Runnable> notifications) {
    return notifications.isEmpty() ? () -> {} : enqueue(notifications);
  }

  private synchronized Runnable enqueue(List<Runnable> notifications) {
    Thread writer = Thread.currentThread();
    if (deliverer == null) {
      deliverer = writer;
      delegatedCount = 0;
      return () -> deliver(notifications);
    }
    boolean delegates =
        (waitingCount == 0 && delegatedCount < MAX_DELEGATED_WRITES) || !tryRegisterWaiting(writer);
    Batch batch = new Batch(notifications, delegates ? null : writer, new Semaphore(0));
    batches.add(batch);
    if (delegates) {
      delegatedCount = Math.min(delegatedCount + 1, MAX_DELEGATED_WRITES);
      return () -> {};
    }
    waitingCount++;
    return () -> {
      batch.turn.acquireUninterruptibly();
      deliver(notifications);
    };
  }

  /** Returns false if waiting would close a cycle of threads that wait for each other. */
  private boolean tryRegisterWaiting(Thread writer) {
    synchronized (WAITING) {
      for (NotificationQueue queue = this; queue != null; queue = WAITING.get(queue.deliverer)) {
        if (queue.deliverer == writer) {
          return false;
        }
      }
      WAITING.put(writer, this);
      return true;
    }
  }

  private void deliver(List<Runnable> own) {
    for (List<Runnable> next = own; next != null; next = pollDelegated()) {
      next.forEach(NotificationQueue::runListener);
    }
  }

  /** Returns the next delegated notifications, or null once this thread's turn has ended. */
  private synchronized @Nullable List<Runnable> pollDelegated() {
    Batch next = batches.poll();
    if (next == null) {
      deliverer = null;
      return null;
    }
    if (next.writer == null) {
      return next.notifications;
    }
    synchronized (WAITING) {
      WAITING.remove(next.writer);
      deliverer = next.writer;
    }
    waitingCount--;
    delegatedCount = 0;
    next.turn.release();
    return null;
  }

  /** Runs user code, and passes what it throws to this thread's uncaught-exception handler. */
  static void runListener(Runnable notification) {
    try {
      notification.run();
    } catch (Throwable failure) {
      try {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
      } catch (Throwable _) {
        // The JVM ignores this too. Propagating it would leave waiting writers blocked.
      }
    }
  }
}
