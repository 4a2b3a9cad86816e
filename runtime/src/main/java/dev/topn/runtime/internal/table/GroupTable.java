package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.support.UndoLog;
import org.jspecify.annotations.Nullable;

/**
 * A top-N in progress: a table of keys and a buffer of their rows, which it alone keeps consistent.
 * Group {@code g} of the one is group {@code g} of the other.
 *
 * <p>Every call that writes either succeeds or, if user code throws, changes nothing.
 */
public class GroupTable<T, K extends @Nullable Object> {
  final KeyTable<K> keys;
  final GroupedTopNBuffer<T> buffer;

  /** Takes over an empty key table and an empty buffer. */
  public GroupTable(KeyTable<K> keys, GroupedTopNBuffer<T> buffer) {
    this.keys = keys;
    this.buffer = buffer;
  }

  /**
   * Returns the key's group if the fast-path lookup finds it, and otherwise {@link
   * KeyTable#UNKNOWN}.
   */
  public int peek(@Nullable K key) {
    return find(key);
  }

  /** Returns the key's group, or {@link KeyTable#UNKNOWN} if it has none or its first row waits. */
  public final int find(@Nullable K key) {
    return keys.lookUp(key);
  }

  /** Offers a row that is competitive in a known group. */
  public void addToGroup(int group, long score, T row) {
    OutOfLine.offer(buffer, group, score, row);
  }

  /** Offers a row whose group is not known. Returns that group, unless the row waits or n is 0. */
  public int addByKey(@Nullable K key, long score, T row) {
    return buffer.getLimit() > 0
        ? OutOfLine.internAndInsert(this, key, score, row)
        : KeyTable.UNKNOWN;
  }

  /** Like {@link #addByKey}, for a key that must not wait in a batch. n must be positive. */
  public final int addWithoutBatching(@Nullable K key, long score, T row) {
    flush();
    return OutOfLine.internAndInsert(this, key, score, row);
  }

  /** Whether an eager buffer would keep a row now, in a group that may be unknown. */
  public final boolean wouldRetain(int group, long score, T row) {
    return group == KeyTable.UNKNOWN
        ? buffer.getLimit() > 0
        : buffer.wouldRetain(group, score, row);
  }

  /** Returns the top n of all rows so far. It is the only way to read a table. */
  public final TableView<T, K> getResultView() {
    flush();
    return new TableView<>(keys, buffer);
  }

  /**
   * Adds another table's rows, and returns the group here of each of its groups. If user code
   * throws, this table must be thrown away.
   */
  public final int[] merge(TableView<T, K> later) {
    flush();
    return merge(later, null);
  }

  /** Adds another table's rows wholly or, if user code throws, not at all. */
  public final int[] mergeAtomically(TableView<T, K> later, boolean orderMayThrow) {
    flush();
    int groups = buffer.getGroupCount();
    UndoLog undo = new UndoLog();
    try {
      return merge(later, orderMayThrow ? undo : null);
    } catch (Throwable failure) {
      undo.rollBack();
      keys.truncate(groups);
      buffer.truncate(groups);
      throw failure;
    }
  }

  /**
   * Takes time linear in the other's retained rows. Groups go in the order first seen, never in
   * slot order, which would cluster them in a growing table. Keys go first, since they may throw.
   */
  private int[] merge(TableView<T, K> later, @Nullable UndoLog undo) {
    int[] targets = new int[later.getGroupCount()];
    for (int group = 0; group < targets.length; group++) {
      targets[group] = keys.internFrom(later.keys, group);
    }
    GroupedTopNBuffer<T> source = later.buffer;
    for (int group = 0; group < targets.length; group++) {
      int size = source.size(group);
      int target = targets[group];
      // A new group needs no undoing, since it goes as a whole.
      UndoLog undoOfGroup = target < buffer.getGroupCount() ? undo : null;
      for (int step = 0; step < size; step++) {
        int index = source.getReplayIndex(group, step);
        long score = source.getScore(group, index);
        T row = source.getRow(group, index);
        if (undoOfGroup == null) {
          insert(target, score, row);
        } else if (buffer.isCompetitive(target, score, row)) {
          buffer.offerUndoably(target, score, row, undoOfGroup);
        }
      }
    }
    return targets;
  }

  /** Offers any rows that wait. */
  public void flush() {}

  /** Offers a row to a group of the key table, which may have just been added to it. */
  final void insert(int group, long score, T row) {
    if (group == buffer.getGroupCount()) {
      buffer.addGroup(score, row);
    } else if (buffer.isCompetitive(group, score, row)) {
      buffer.offer(group, score, row);
    }
  }
}
