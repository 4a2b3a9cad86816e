package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import org.jspecify.annotations.Nullable;

/** A table that switches to a {@link RowBatch} once it outgrows the cache. */
public abstract class BatchingTable<T, K extends @Nullable Object> extends GroupTable<T, K> {
  private final boolean mayDefer;
  private int offersToLargeTable;
  @Nullable RowBatch<T> batch;

  BatchingTable(KeyTable<K> keys, GroupedTopNBuffer<T> buffer, boolean mayDefer) {
    super(keys, buffer);
    this.mayDefer = mayDefer;
  }

  /** Finds the groups of the waiting rows, and offers those that are competitive. */
  abstract void offer(RowBatch<T> pending);

  /** Whether a search is a cache miss, which a batch makes more cheaply. */
  public final boolean isBatching() {
    return batch != null;
  }

  final void recordOffer(long entries) {
    if (entries >= RowBatch.MIN_ENTRIES
        && mayDefer
        && ++offersToLargeTable == RowBatch.MIN_OFFERS) {
      batch = new RowBatch<>();
    }
  }

  final void offerBatch(RowBatch<T> pending) {
    if (pending.hasLongRuns()) {
      batch = null;
      offersToLargeTable = 0;
    }
    try {
      offer(pending);
    } finally {
      pending.clear();
    }
  }

  @Override
  public final void addToGroup(int group, long score, T row) {
    flush();
    super.addToGroup(group, score, row);
  }

  @Override
  public final void flush() {
    if (batch != null && batch.size > 0) {
      OutOfLine.offerBatch(this, batch);
    }
  }
}
