package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table for keys that are objects. It switches to a {@link RowBatch} once it outgrows the
 * cache.
 */
public final class ObjectTable<T, K extends @Nullable Object> extends BatchingTable<T, K> {
  /** A key object, and a string's bytes, take the memory of several thresholds. */
  private static final int ENTRIES_PER_KEY = 2;

  private static final @Nullable Object[] NO_KEYS = {};

  private final ObjectKeys<K> objects;
  private @Nullable Object[] pendingKeys = NO_KEYS;

  /**
   * Takes over an empty key table and an empty buffer.
   *
   * @param mayDefer whether a row may be deferred to a later call, where its comparator or {@code
   *     equals} might throw
   */
  public ObjectTable(ObjectKeys<K> keys, GroupedTopNBuffer<T> buffer, boolean mayDefer) {
    super(keys, buffer, mayDefer);
    this.objects = keys;
  }

  @Override
  public int peek(@Nullable K key) {
    return isBatching() ? KeyTable.UNKNOWN : objects.peek(key);
  }

  @Override
  public int addByKey(@Nullable K key, long score, T row) {
    if (batch == null) {
      int group = super.addByKey(key, score, row);
      recordOffer((long) objects.size() * ENTRIES_PER_KEY);
      return group;
    }
    if (batch.size == 0) {
      pendingKeys = new Object[RowBatch.CAPACITY];
    }
    pendingKeys[batch.size] = key;
    if (batch.add(Objects.hashCode(key), score, row)) {
      OutOfLine.offerBatch(this, batch);
    }
    return KeyTable.UNKNOWN;
  }

  @Override
  void offer(RowBatch<T> pending) {
    pending.prefetchSum +=
        objects.findAll(pendingKeys, pending.codes, pending.groups, pending.size);
    int candidateCount = pending.filter(buffer);
    for (int i = 0; i < candidateCount; i++) {
      int index = pending.candidates[i];
      int group = pending.groups[index];
      if (group == KeyTable.UNKNOWN) {
        group = objects.intern(RowArrays.<K>get(pendingKeys, index), (int) pending.codes[index]);
      }
      insert(group, pending.scores[index], pending.getRow(index));
    }
    pendingKeys = NO_KEYS;
  }
}
