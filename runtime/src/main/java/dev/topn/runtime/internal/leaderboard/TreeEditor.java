package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.support.UndoLog;
import org.jspecify.annotations.Nullable;

/**
 * The elementary changes to a board's trees. Each reports to the watchers, and records its inverse
 * if it is given an undo log. None calls user code.
 */
@SuppressWarnings("ReferenceEquality")
final class TreeEditor<T> {
  private final EntryTable<T> entries;
  private final Watchers<T, ?> watchers;

  TreeEditor(EntryTable<T> entries, Watchers<T, ?> watchers) {
    this.entries = entries;
    this.watchers = watchers;
  }

  /** Adds an entry that has a row and is in no tree. */
  void insert(int entry, long score, TreeSearch.InsertionPoint<T> target, @Nullable UndoLog undo) {
    Watchers.ChangeRecorder before =
        watchers.beginChange(target.cursor().leaf.tree, EntryTable.NONE);
    link(entry, score, target, undo);
    before.record(null, entry);
  }

  /** Takes an entry out of its tree. It keeps its row. */
  void remove(int entry, @Nullable UndoLog undo) {
    Cursor<T> cursor = Cursor.of(entries, entry);
    OrderStatisticTree<T> tree = cursor.leaf.tree;
    Watchers.ChangeRecorder before = watchers.beginChange(tree, entry);
    unlink(cursor, undo);
    tree.rebalance(cursor.leaf);
    before.record(entries.getRow(entry), EntryTable.NONE);
  }

  /** Replaces an entry's row, and moves it within its tree unless {@code target} is null. */
  void replace(
      int entry,
      PreparedRow<T, ?> prepared,
      @Nullable RowVersion<T> version,
      TreeSearch.@Nullable InsertionPoint<T> target,
      @Nullable UndoLog undo) {
    OrderStatisticTree<T> tree = entries.getLeaf(entry).tree;
    T oldRow = entries.getRow(entry);
    Watchers.ChangeRecorder before = watchers.beginChange(tree, entry);
    setRow(entry, prepared.row(), version, undo);
    if (target != null) {
      Cursor<T> source = Cursor.of(entries, entry);
      unlink(source, undo);
      if (source.leaf == target.cursor().leaf && source.index < target.cursor().index) {
        target.cursor().index--;
      }
      link(entry, prepared.score(), target, undo);
      tree.rebalance(source.leaf);
    }
    before.record(oldRow, entry);
  }

  /** Replaces what an entry holds, and reports nothing. */
  void setRow(int entry, T row, @Nullable RowVersion<T> version, @Nullable UndoLog undo) {
    T oldRow = entries.getRow(entry);
    RowVersion<T> oldVersion = entries.getVersion(entry);
    entries.setRow(entry, row, version);
    if (undo != null) {
      undo.add(() -> entries.setRow(entry, oldRow, oldVersion));
    }
  }

  /** Splits a peer group before an entry, or joins the entry's to the previous one. */
  void toggleTie(int entry, UndoLog undo) {
    OrderStatisticTree<T> tree = entries.getLeaf(entry).tree;
    Runnable toggle = () -> tree.togglePeerGroupStart(Cursor.of(entries, entry));
    watchers.reportDifference(tree, toggle);
    undo.add(toggle);
  }

  private void link(
      int entry, long score, TreeSearch.InsertionPoint<T> target, @Nullable UndoLog undo) {
    Cursor<T> cursor = target.cursor();
    OrderStatisticTree<T> tree = cursor.leaf.tree;
    // Among mutated rows, a search may end inside a peer group. Watchers rely on that staying
    // whole.
    Cursor<T> next = new Cursor<>(cursor.leaf, cursor.index - 1);
    boolean startsPeerGroup =
        target.tied()
            ? cursor.index == 0 && cursor.getPosition() == 0
            : !next.advance() || next.startsPeerGroup();
    tree.insert(cursor, entry, score, startsPeerGroup);
    if (undo != null) {
      undo.add(() -> {
        Cursor<T> current = Cursor.of(entries, entry);
        tree.remove(current);
        tree.rebalance(current.leaf);
      });
    }
  }

  private static <T> void unlink(Cursor<T> cursor, @Nullable UndoLog undo) {
    OrderStatisticTree<T> tree = cursor.leaf.tree;
    if (undo == null) {
      tree.remove(cursor);
      return;
    }
    int position = cursor.getPosition();
    int entry = cursor.getEntry();
    long score = cursor.getScore();
    boolean startedPeerGroup = cursor.startsPeerGroup();
    boolean promotedNext = tree.remove(cursor);
    undo.add(() -> {
      if (promotedNext) {
        tree.togglePeerGroupStart(tree.seek(position));
      }
      tree.insert(tree.seek(position), entry, score, startedPeerGroup);
    });
  }
}
