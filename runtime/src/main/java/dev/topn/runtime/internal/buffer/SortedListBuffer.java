package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.PeerGroup.Link;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each group sorted and trimmed at all times, in a {@link SortedRowList}: O(log k) for a row
 * that reaches the threshold, where k is the distinct values kept, and two small objects for each.
 *
 * <p>Chosen where {@link QuickselectBuffer} would act too late: for {@code DENSE_RANK}, where only
 * sorting shows when a large peer group is below the boundary, and where a comparator's exception
 * must come from the call that added the row.
 */
class SortedListBuffer<T> extends GroupedTopNBuffer<T> {
  final List<SortedRowList<T>> lists = new ArrayList<>();

  SortedListBuffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
  }

  /** The list grows by itself. */
  @Override
  final void grow(int capacity) {}

  @Override
  final void initializeGroup(int group, long score, T row) {
    lists.add(createList());
    offer(group, score, row);
  }

  @Override
  final void clear(int group) {
    lists.remove(group);
  }

  @Override
  public final void offer(int group, long score, T row) {
    insertCandidate(group, score, row, null);
  }

  @Override
  public final void offerUndoably(int group, long score, T row, UndoLog undo) {
    long threshold = thresholds[group];
    undo.add(() -> thresholds[group] = threshold);
    insertCandidate(group, score, row, undo);
  }

  SortedRowList<T> createList() {
    return new SortedRowList<>();
  }

  void insertCandidate(int group, long score, T row, @Nullable UndoLog undo) {
    SortedRowList<T> list = lists.get(group);
    insert(list, list.prepare(score, row, this), undo);
    trim(group, undo);
  }

  final void trim(int group, @Nullable UndoLog undo) {
    SortedRowList<T> list = lists.get(group);
    while (isFull(list) && isWorstExcluded(list)) {
      remove(list, list.getWorst(), undo);
    }
    thresholds[group] = isFull(list) ? list.getWorst().peerGroup.score + margin : NO_THRESHOLD;
  }

  static <T> void insert(SortedRowList<T> list, Link<T> link, @Nullable UndoLog undo) {
    list.insert(link);
    if (undo != null) {
      undo.add(() -> list.remove(link));
    }
  }

  static <T> void remove(SortedRowList<T> list, Link<T> link, @Nullable UndoLog undo) {
    list.remove(link);
    if (undo != null) {
      undo.add(() -> list.insert(link));
    }
  }

  private boolean isWorstExcluded(SortedRowList<T> list) {
    return switch (ties) {
      case FIRST, LAST -> list.size > n;
      case RANK -> list.size - list.getWorst().peerGroup.size >= n;
      case DENSE_RANK -> list.peerGroupCount > n;
    };
  }

  /** Whether the worst row sets a threshold. */
  boolean isFull(SortedRowList<T> list) {
    return (ties == Ties.DENSE_RANK ? list.peerGroupCount : list.size) >= n;
  }

  @Override
  final @Nullable T getBoundaryRow(int group) {
    SortedRowList<T> list = lists.get(group);
    return isFull(list) ? list.getWorst().row : null;
  }

  @Override
  public final int size(int group) {
    return lists.get(group).size;
  }

  @Override
  public final long prefetch(int group) {
    return lists.get(group).getWorst().peerGroup.score;
  }

  @Override
  public final T getRow(int group, int index) {
    return lists.get(group).get(index).row;
  }

  @Override
  public final long getScore(int group, int index) {
    return lists.get(group).get(index).peerGroup.score;
  }
}
