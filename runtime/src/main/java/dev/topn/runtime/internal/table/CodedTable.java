package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.keys.DirectIndex;
import dev.topn.runtime.internal.keys.KeyTable;
import org.jspecify.annotations.Nullable;

/**
 * The table for keys that have codes. It switches to {@link DenseThresholds} or a {@link RowBatch}
 * as it grows.
 */
public final class CodedTable<T, K extends @Nullable Object> extends BatchingTable<T, K> {
  private final CodedKeys<K> codes;
  private DenseThresholds denseThresholds = DenseThresholds.NONE;
  private int denseMisses;
  private boolean sharesThresholds;

  /**
   * Takes over an empty key table and an empty buffer.
   *
   * @param mayDefer whether a row may be deferred to a later call, where its comparator might throw
   */
  public CodedTable(CodedKeys<K> keys, GroupedTopNBuffer<T> buffer, boolean mayDefer) {
    super(keys, buffer, mayDefer);
    this.codes = keys;
  }

  /**
   * Returns the code's group if the fast-path lookup finds it, and otherwise {@link
   * KeyTable#UNKNOWN}.
   */
  public int peek(long code) {
    return codes.peek(code);
  }

  /** Whether a row may be among its group's top n, by a cached threshold. */
  public boolean mayBeCompetitive(long code, long score) {
    if (denseThresholds.covers(code)) {
      return score >= denseThresholds.get(code);
    }
    // In a large table the search is a cache miss, which the batch makes more cheaply.
    int group =
        batch == null || codes.size() < RowBatch.MIN_ENTRIES ? peek(code) : KeyTable.UNKNOWN;
    return group == KeyTable.UNKNOWN || buffer.isCompetitive(group, score);
  }

  public DenseThresholds getDenseThresholds() {
    return denseThresholds;
  }

  /** Raises these thresholds instead of its own, shared with tables that have other keys. */
  public void useSharedThresholds(DenseThresholds common) {
    denseThresholds = common;
    sharesThresholds = true;
  }

  /** Returns the keys so far, for reading. */
  public CodedKeys<K> getKeys() {
    return codes;
  }

  /** Like {@link #addByKey}, without boxing the key. */
  public int addByCode(long code, long score, T row) {
    if (batch == null) {
      return OutOfLine.internAndAdd(this, code, score, row);
    }
    if (batch.add(code, score, row)) {
      OutOfLine.offerBatch(this, batch);
    }
    return KeyTable.UNKNOWN;
  }

  @Override
  public int addByKey(@Nullable K key, long score, T row) {
    if (key == null) {
      flush();
      return super.addByKey(null, score, row);
    }
    return addByCode(codes.encode(key), score, row);
  }

  int internAndAdd(long code, long score, T row) {
    if (buffer.getLimit() == 0) {
      return KeyTable.UNKNOWN;
    }
    int group = codes.internCode(code);
    insertByCode(code, group, score, row);
    recordOffer((long) codes.size() * buffer.getLimit());
    return group;
  }

  @Override
  void offer(RowBatch<T> pending) {
    pending.prefetchSum +=
        codes.findAll(pending.codes, pending.scores, pending.groups, pending.size);
    int candidateCount = pending.filter(buffer);
    for (int i = 0; i < candidateCount; i++) {
      int index = pending.candidates[i];
      long code = pending.codes[index];
      int group =
          pending.groups[index] == KeyTable.UNKNOWN
              ? codes.internCode(code)
              : pending.groups[index];
      insertByCode(code, group, pending.scores[index], pending.getRow(index));
      codes.recordThreshold(code, buffer.getThresholds()[group]);
    }
  }

  private void insertByCode(long code, int group, long score, T row) {
    insert(group, score, row);
    if (denseThresholds.covers(code)) {
      denseThresholds.set(code, buffer.getThresholds()[group]);
      return;
    }
    DirectIndex index = codes.getDirectIndex();
    if (index != null && !sharesThresholds && DenseThresholds.shouldCopy(index, ++denseMisses)) {
      denseThresholds = DenseThresholds.copyOf(index, buffer.getThresholds());
      denseMisses = 0;
    }
  }
}
