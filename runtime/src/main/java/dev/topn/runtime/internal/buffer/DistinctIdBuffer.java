package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.PeerGroup.Link;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only the best row of each id. The id is read only from a row that reaches the threshold. An
 * evicted id needs no record: the threshold only rises, so its worse rows are uncompetitive.
 *
 * <p>That fails for {@code DENSE_RANK} with n above 1. When an id improves to tie with a better
 * one, its peer group may vanish, and any id below could move up. So there every id's best row is
 * held.
 */
public final class DistinctIdBuffer<T> extends SortedListBuffer<T> {
  private final Function<T, ?> idOf;
  private final boolean retainsEveryId;

  public DistinctIdBuffer(RowOrder<T> order, Function<T, ?> idOf, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
    this.idOf = idOf;
    this.retainsEveryId = ties == Ties.DENSE_RANK && n > 1;
  }

  @Override
  SortedRowList<T> createList() {
    return new IdIndexedRowList<>();
  }

  private IdIndexedRowList<T> getList(int group) {
    return (IdIndexedRowList<T>) lists.get(group);
  }

  @Override
  public boolean wouldRetain(int group, long score, T row) {
    return super.wouldRetain(group, score, row)
        && beats(score, row, findSameId(getList(group), idOf.apply(row)));
  }

  private @Nullable Link<T> findSameId(IdIndexedRowList<T> list, @Nullable Object id) {
    Link<T> existing = list.find(id);
    if (existing != null) {
      order.checkUnchanged(existing.row);
    }
    return existing;
  }

  private boolean beats(long score, T row, @Nullable Link<T> existing) {
    return existing == null
        || TieRules.beats(order, ties, score, row, existing.peerGroup.score, existing.row);
  }

  @Override
  void insertCandidate(int group, long score, T row, @Nullable UndoLog undo) {
    IdIndexedRowList<T> list = getList(group);
    Object id = idOf.apply(row);
    Link<T> existing = findSameId(list, id);
    if (beats(score, row, existing)) {
      Link<T> link = list.prepare(score, row, this);
      link.id = id;
      insert(list, link, undo);
      if (existing != null) {
        remove(list, existing, undo);
      }
      trim(group, undo);
    }
  }

  @Override
  boolean isFull(SortedRowList<T> list) {
    return !retainsEveryId && super.isFull(list);
  }

  @Override
  public int sortAndTrim(int group) {
    if (!retainsEveryId) {
      return size(group);
    }
    int rowCount = 0;
    Link<T> first = getList(group).getBest();
    for (int peerGroupCount = 0;
        peerGroupCount < n && first != null;
        peerGroupCount++, first = first.peerGroup.last.worse) {
      rowCount += first.peerGroup.size;
    }
    return rowCount;
  }
}
