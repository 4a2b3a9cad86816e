package dev.topn.runtime.internal.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks as a parallel stream does: on the caller's thread, and in its pool or the common one.
 */
final class ForkJoinTasks {
  private ForkJoinTasks() {}

  /**
   * Waits for every task, and then throws what the one with the lowest index threw. A fork-join
   * task would throw a copy of that exception, and leave the other tasks running.
   */
  static void invokeAll(int taskCount, IntConsumer task) {
    @Nullable Throwable[] failures = new Throwable[taskCount];
    List<ForkJoinTask<?>> tasks = new ArrayList<>(taskCount);
    for (int next = 0; next < taskCount; next++) {
      int index = next;
      tasks.add(
          ForkJoinTask.adapt(() -> {
            try {
              task.accept(index);
            } catch (Throwable failure) {
              failures[index] = failure;
            }
          }));
    }
    tasks.subList(1, taskCount).forEach(ForkJoinTask::fork);
    tasks.getFirst().invoke();
    // Newest first, so that the caller runs each task which no other thread has taken.
    tasks.reversed().forEach(ForkJoinTask::join);
    for (Throwable failure : failures) {
      if (failure != null) {
        ForkJoinTasks.<RuntimeException>rethrow(failure);
      }
    }
  }

  /** Like {@link #invokeAll}, and returns the result of each task. */
  static <R> List<R> computeAll(int taskCount, IntFunction<R> task) {
    List<R> results = new ArrayList<>(Collections.nCopies(taskCount, null));
    invokeAll(taskCount, index -> results.set(index, task.apply(index)));
    return results;
  }

  @SuppressWarnings("unchecked") // An accessor may throw a checked exception, as Kotlin's do.
  private static <X extends Throwable> void rethrow(Throwable failure) throws X {
    throw (X) failure;
  }
}
