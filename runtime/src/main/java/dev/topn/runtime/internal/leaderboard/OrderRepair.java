package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.support.UndoLog;
import dev.topn.runtime.spi.OrderSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Keeps a tree exact under an opaque order, where a row that was mutated and not yet put again
 * cannot be distinguished from the others, and may misdirect their searches.
 *
 * <p>The invariant is that two adjacent rows were in order when they became adjacent. If neither
 * has been mutated since, they still are. A mutated row is put again, which gives it new
 * neighbours. So once each has been put, the whole tree is sorted.
 *
 * <p>When two rows that become adjacent are out of order, either may be at fault, so both are
 * evicted and inserted again. Once a tree has had as many evictions as it has rows, all are, which
 * sorts it by the current values at a cost of O(log n) for each earlier eviction.
 */
final class OrderRepair<T> {
  private record Evicted(int entry, long score, boolean isDisplaced) {}

  private final RowOrder<T> order;
  private final EntryTable<T> entries;
  private final TreeEditor<T> editor;

  OrderRepair(RowOrder<T> order, EntryTable<T> entries, TreeEditor<T> editor) {
    this.order = order;
    this.entries = entries;
    this.editor = editor;
  }

  /**
   * Compares an arriving row with an entry. The entry that it replaces may hold the same, mutated
   * object, so the next one stands for that.
   */
  int compareWithEntry(T row, long score, int entry, int replaced) {
    if (entry != replaced) {
      return order.compare(row, entries.getRow(entry));
    }
    Cursor<T> next = Cursor.of(entries, entry);
    return next.advance() && next.getScore() == score ? order.compare(row, next.getRow()) : -1;
  }

  /** Whether a row has the order values that its entry was put with, as far as anything shows. */
  boolean isUnchanged(PreparedRow<T, ?> prepared, int entry) {
    RowVersion<T> version = getVersion(entry);
    OrderSnapshot<T> snapshot = version.snapshot();
    Cursor<T> cursor = Cursor.of(entries, entry);
    return !version.isDisplaced()
        && cursor.getScore() == prepared.score()
        && (snapshot == null
                ? order.compare(prepared.row(), cursor.getRow())
                : snapshot.compare(prepared.row()))
            == 0
        && isConsistent(cursor.leaf.tree, cursor.getPosition());
  }

  /** Whether a row still ties with an adjacent peer or, having none, is between its neighbours. */
  private boolean isConsistent(OrderStatisticTree<T> tree, int position) {
    boolean isLast = position + 1 == tree.size;
    boolean followsPeer = !tree.seek(position).startsPeerGroup();
    boolean precedesPeer = !isLast && !tree.seek(position + 1).startsPeerGroup();
    if (followsPeer || precedesPeer) {
      return (followsPeer && compareWithPrevious(tree, position) == 0)
          || (precedesPeer && compareWithPrevious(tree, position + 1) == 0);
    }
    return (position == 0 || compareWithPrevious(tree, position) > 0)
        && (isLast || compareWithPrevious(tree, position + 1) > 0);
  }

  /** Returns the entry after this one in its tree, or {@link EntryTable#NONE}. */
  int findNext(int entry) {
    Cursor<T> next = Cursor.of(entries, entry);
    return next.advance() ? next.getEntry() : EntryTable.NONE;
  }

  /**
   * Restores the invariant between an entry, which may be {@link EntryTable#NONE}, and the previous
   * one.
   */
  void repairBefore(int entry, UndoLog undo) {
    if (entry == EntryTable.NONE) {
      return;
    }
    OrderStatisticTree<T> tree = entries.getLeaf(entry).tree;
    int position = Cursor.of(entries, entry).getPosition();
    List<Evicted> evicted = new ArrayList<>();
    while (!tryLink(tree, position, undo)) {
      tree.evictionCount += 2;
      if (tree.evictionCount > tree.size) {
        tree.evictionCount = 0;
        evicted.addAll(0, evict(tree, 0, tree.size, undo));
      } else {
        evicted.addAll(evict(tree, position - 1, position + 1, undo));
        position--;
      }
    }
    evicted.forEach(row -> reinsert(tree, row, undo));
  }

  /**
   * Returns whether a row is in order after the previous one, and if so records whether they tie.
   */
  private boolean tryLink(OrderStatisticTree<T> tree, int position, UndoLog undo) {
    if (position <= 0 || position >= tree.size) {
      return true;
    }
    Cursor<T> previous = tree.seek(position - 1);
    Cursor<T> cursor = tree.seek(position);
    int sign = compare(cursor, previous);
    if (sign < 0 || (sign == 0 && compareSequences(cursor.getEntry(), previous.getEntry()) < 0)) {
      return false;
    }
    if (cursor.startsPeerGroup() == (sign == 0)) {
      editor.toggleTie(cursor.getEntry(), undo);
    }
    return true;
  }

  private List<Evicted> evict(OrderStatisticTree<T> tree, int from, int to, UndoLog undo) {
    List<Evicted> evicted =
        IntStream.range(from, to)
            .mapToObj(position ->
                new Evicted(
                    tree.seek(position).getEntry(),
                    tree.seek(position).getScore(),
                    !isConsistent(tree, position)))
            .toList();
    // The worst first, so that no row enters a watched top n only to leave it.
    evicted.reversed().forEach(row -> editor.remove(row.entry, undo));
    return evicted;
  }

  private void reinsert(OrderStatisticTree<T> tree, Evicted evicted, UndoLog undo) {
    int entry = evicted.entry;
    T row = entries.getRow(entry);
    if (evicted.isDisplaced) {
      RowVersion<T> version = getVersion(entry);
      editor.setRow(
          entry, row, new RowVersion<>(version.snapshot(), version.sequence(), true), undo);
    }
    TreeSearch search =
        new TreeSearch(
            evicted.score,
            other -> {
              int sign = order.compare(row, entries.getRow(other));
              return sign == 0 && compareSequences(entry, other) < 0 ? -1 : sign;
            });
    editor.insert(entry, evicted.score, search.findInsertionPoint(tree), undo);
    // The search has left both pairs in order, so only their ties remain to be recorded.
    int position = Cursor.of(entries, entry).getPosition();
    tryLink(tree, position, undo);
    tryLink(tree, position + 1, undo);
  }

  private int compareWithPrevious(OrderStatisticTree<T> tree, int position) {
    return compare(tree.seek(position), tree.seek(position - 1));
  }

  /** Stored scores are always in order, so only rows with equal ones are compared. */
  private int compare(Cursor<T> a, Cursor<T> b) {
    return a.getScore() != b.getScore()
        ? Long.compare(b.getScore(), a.getScore())
        : order.compare(a.getRow(), b.getRow());
  }

  private int compareSequences(int entry, int otherEntry) {
    return Long.compare(getVersion(entry).sequence(), getVersion(otherEntry).sequence());
  }

  RowVersion<T> getVersion(int entry) {
    return Objects.requireNonNull(entries.getVersion(entry));
  }
}
