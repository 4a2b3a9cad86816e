package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.support.UndoLog;

/**
 * One row for each group, whose score is the threshold itself: two stores for a row that wins, and
 * 12 bytes for a group. Chosen for n = 1 under {@code FIRST} and {@code LAST}.
 */
final class Top1Buffer<T> extends GroupedTopNBuffer<T> {
  private final RowPages rows;

  Top1Buffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
    this.rows = new RowPages(1, capacity);
  }

  @Override
  void grow(int capacity) {
    rows.grow(capacity);
  }

  @Override
  void initializeGroup(int group, long score, T row) {
    thresholds[group] = score + margin;
    rows.getPage(group)[rows.getOffset(group)] = row;
  }

  @Override
  void clear(int group) {
    rows.getPage(group)[rows.getOffset(group)] = null;
  }

  @Override
  public void offer(int group, long score, T row) {
    if (TieRules.beats(order, ties, score, row, getScore(group, 0), getRow(group, 0))) {
      initializeGroup(group, score, row);
    }
  }

  @Override
  T getBoundaryRow(int group) {
    return getRow(group, 0);
  }

  @Override
  public int size(int group) {
    return 1;
  }

  @Override
  public long prefetch(int group) {
    return rows.getPage(group)[rows.getOffset(group)] == null ? 0 : 1;
  }

  @Override
  public T getRow(int group, int index) {
    return RowArrays.get(rows.getPage(group), rows.getOffset(group));
  }

  @Override
  public long getScore(int group, int index) {
    return thresholds[group] - margin;
  }

  @Override
  public void offerUndoably(int group, long score, T row, UndoLog undo) {
    long previousScore = getScore(group, 0);
    T previousRow = getRow(group, 0);
    undo.add(() -> initializeGroup(group, previousScore, previousRow));
    offer(group, score, row);
  }
}
