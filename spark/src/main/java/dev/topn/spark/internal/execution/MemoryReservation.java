package dev.topn.spark.internal.execution;

import org.apache.spark.TaskContext;
import org.apache.spark.memory.MemoryConsumer;
import org.apache.spark.memory.MemoryMode;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.util.TaskCompletionListener;

/**
 * Accounts for an operator's heap objects with its task's memory manager.
 *
 * <p>The operator cannot spill, only flush to its parent when it next runs. So a spill request
 * releases the reservation at once, and the other consumer never fails for lack of this memory.
 */
final class MemoryReservation extends MemoryConsumer {
  /** As in Spark's own collections, a small table needs no reservation, so it always advances. */
  static final long UNRESERVED_BYTES = 1 << 20;

  private final SQLMetric peakMemory;
  private long peakBytes;
  private volatile boolean isRevoked;

  MemoryReservation(SQLMetric peakMemory) {
    super(TaskContext.get().taskMemoryManager(), MemoryMode.ON_HEAP);
    this.peakMemory = peakMemory;
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) _ -> resize(0));
  }

  /** Reserves memory for a table of {@code bytes}, and returns whether all of it was granted. */
  boolean resize(long bytes) {
    long required = Math.max(0, bytes - UNRESERVED_BYTES);
    synchronized (taskMemoryManager) {
      isRevoked = false;
      long missing = required - getUsed();
      if (missing < 0) {
        freeMemory(-missing);
      }
      return missing <= 0 || acquireMemory(missing) == missing;
    }
  }

  /** Whether another consumer has taken the memory since the last {@link #resize}. */
  boolean isRevoked() {
    return isRevoked;
  }

  /** Updates the operator's and the task's peak memory metrics. */
  void recordUsage(long bytes) {
    if (bytes > peakBytes) {
      peakMemory.add(bytes - peakBytes);
      TaskContext.get().taskMetrics().incPeakExecutionMemory(bytes - peakBytes);
      peakBytes = bytes;
    }
  }

  /** The task memory manager calls this with its lock held. */
  @Override
  public long spill(long size, MemoryConsumer trigger) {
    if (equals(trigger)) {
      return 0;
    }
    long released = getUsed();
    freeMemory(released);
    isRevoked = true;
    return released;
  }
}
