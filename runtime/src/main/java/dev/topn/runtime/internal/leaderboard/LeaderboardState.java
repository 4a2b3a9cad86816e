package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.support.ShrinkingMap;
import dev.topn.runtime.internal.support.UndoLog;
import dev.topn.runtime.internal.table.RowChangedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps the entries and each group's tree in step. It takes no lock, and checks no argument. */
@SuppressWarnings("ReferenceEquality")
public final class LeaderboardState<T, K extends @Nullable Object> {

  final Watchers<T, K> watchers = new Watchers<>();

  private final RowOrder<T> order;
  private final String rowType;
  private final EntryTable<T> entries;
  private final TreeEditor<T> editor;
  private final RowLocator<T> locator;
  private final LeaderboardQueries<T, K> queries;
  private final ShrinkingMap<K, OrderStatisticTree<T>> groups = new ShrinkingMap<>();

  /** Present if the order is opaque. */
  private final @Nullable OrderRepair<T> repair;

  private long nextSequence;

  public LeaderboardState(
      RowOrder<T> order, String rowType, boolean hasMutableColumns, boolean hasOpaqueOrder) {
    this.order = order;
    this.rowType = rowType;
    this.entries = new EntryTable<>(hasMutableColumns);
    this.editor = new TreeEditor<>(entries, watchers);
    this.repair = hasOpaqueOrder ? new OrderRepair<>(order, entries, editor) : null;
    this.locator = new RowLocator<>(order, entries, repair);
    this.queries = new LeaderboardQueries<>(entries, groups, locator);
  }

  /** Returns the row that was replaced, if any. */
  public @Nullable T put(PreparedRow<T, K> prepared) {
    int old = entries.find(prepared.id());
    T replaced = old == EntryTable.NONE ? null : entries.getRow(old);
    if (repair != null) {
      // A repair calls the comparator after the first write.
      putAll(List.of(prepared));
      return replaced;
    }
    if (old == EntryTable.NONE) {
      entries.ensureCapacity(1, groups.values());
    }
    removeIfEmpty(put(prepared, old, null));
    return replaced;
  }

  /** Empty groups stay until the end, so that undoing finds them where they were. */
  public void putAll(List<PreparedRow<T, K>> rows) {
    // Undoing goes by entry, so none may be renumbered on the way.
    entries.ensureCapacity(rows.size(), groups.values());
    Set<OrderStatisticTree<T>> left = new HashSet<>();
    try {
      if (entries.size() == 0 && rows.size() > 1 && tryLoad(rows)) {
        return;
      }
      runAtomically(undo ->
          rows.forEach(prepared -> left.add(put(prepared, entries.find(prepared.id()), undo))));
      left.forEach(this::removeIfEmpty);
    } finally {
      entries.compactIfSparse(groups.values());
    }
  }

  /** Loads an empty board in bulk. If an id or a mutable row repeats, it changes nothing. */
  private boolean tryLoad(List<PreparedRow<T, K>> rows) {
    BulkLoader<T, K> loader = new BulkLoader<>(order, entries, rows);
    boolean isLoaded = false;
    try {
      if (!loader.tryAddEntries(this::createVersion)) {
        return false;
      }
      runAtomically(undo -> loader.buildTrees(key -> addGroup(key, undo), watchers));
      isLoaded = true;
      return true;
    } finally {
      if (!isLoaded) {
        entries.clearAll(rows.size());
      }
    }
  }

  private void runAtomically(Consumer<UndoLog> change) {
    UndoLog undo = new UndoLog();
    try {
      change.accept(undo);
    } catch (Throwable failure) {
      undo.rollBack();
      watchers.discard();
      throw failure;
    }
  }

  /** Returns the tree that the row is in if it was new, and otherwise the one that it was in. */
  private OrderStatisticTree<T> put(PreparedRow<T, K> prepared, int old, @Nullable UndoLog undo) {
    if (entries.isHeldByOtherEntry(prepared.row(), old)) {
      throw new RowChangedException(rowType);
    }
    OrderStatisticTree<T> known = groups.get(prepared.key());
    OrderStatisticTree<T> former = old == EntryTable.NONE ? null : entries.getLeaf(old).tree;
    int formerNext = repair == null || former == null ? EntryTable.NONE : repair.findNext(old);
    int entry = old;
    if (known != null && known == former) {
      replaceInGroup(known, prepared, old, undo);
    } else {
      entry = addToGroup(known, prepared, old, undo);
    }
    if (repair != null) {
      UndoLog log = Objects.requireNonNull(undo);
      for (int newlyAdjacent : new int[] {repair.findNext(entry), entry, formerNext}) {
        repair.repairBefore(newlyAdjacent, log);
      }
    }
    return former != null ? former : entries.getLeaf(entry).tree;
  }

  private void replaceInGroup(
      OrderStatisticTree<T> tree, PreparedRow<T, K> prepared, int entry, @Nullable UndoLog undo) {
    TreeSearch.InsertionPoint<T> target = locator.findMoveTarget(tree, prepared, entry);
    RowVersion<T> version =
        repair != null && target == null
            ? new RowVersion<>(prepared.snapshot(), repair.getVersion(entry).sequence(), false)
            : createVersion(prepared);
    editor.replace(entry, prepared, version, target, undo);
  }

  /** Takes the group's tree if it has one, and returns the row's entry. */
  private int addToGroup(
      @Nullable OrderStatisticTree<T> known,
      PreparedRow<T, K> prepared,
      int old,
      @Nullable UndoLog undo) {
    TreeSearch.InsertionPoint<T> target =
        known == null
            ? null
            : locator.findInsertionPoint(known, prepared.row(), prepared.score(), old);
    int entry =
        old == EntryTable.NONE ? entries.reserve(prepared.id(), prepared.id().hashCode()) : old;
    if (target == null) {
      target = new TreeSearch.InsertionPoint<>(addGroup(prepared.key(), undo).seek(0), false);
    }
    if (old == EntryTable.NONE) {
      entries.setRow(entry, prepared.row(), createVersion(prepared));
      if (undo != null) {
        undo.add(() -> entries.clear(entry));
      }
    } else {
      editor.remove(entry, undo);
      editor.setRow(entry, prepared.row(), createVersion(prepared), undo);
    }
    editor.insert(entry, prepared.score(), target, undo);
    return entry;
  }

  private @Nullable RowVersion<T> createVersion(PreparedRow<T, K> prepared) {
    return prepared.snapshot() == null && repair == null
        ? null
        : new RowVersion<>(prepared.snapshot(), nextSequence++, false);
  }

  private OrderStatisticTree<T> addGroup(K key, @Nullable UndoLog undo) {
    OrderStatisticTree<T> tree = new OrderStatisticTree<>(entries, key);
    groups.put(key, tree);
    if (undo != null) {
      undo.add(() -> groups.remove(key, tree));
    }
    return tree;
  }

  private void removeIfEmpty(OrderStatisticTree<T> tree) {
    if (tree.size == 0) {
      groups.remove(tree.key, tree);
    }
  }

  public @Nullable T remove(Object id) {
    int entry = entries.find(id);
    return entry == EntryTable.NONE ? null : removeEntries(new int[] {entry}).getFirst();
  }

  public List<T> trimGroup(K key, int n) {
    OrderStatisticTree<T> tree = groups.get(key);
    return Results.copyList(
        tree == null ? List.of() : removeEntries(tree.listEntries(Math.min(n, tree.size))));
  }

  public List<T> removeRows(Predicate<? super T> condition) {
    return Results.copyList(
        removeEntries(
            groups.values().stream()
                .flatMapToInt(tree -> Arrays.stream(tree.listEntries(0)))
                .filter(entry -> condition.test(entries.getRow(entry)))
                .toArray()));
  }

  /** Returns their rows. The last goes first, so that removing a suffix makes no rows adjacent. */
  private List<T> removeEntries(int[] removed) {
    if (repair == null) {
      for (int index = removed.length - 1; index >= 0; index--) {
        editor.remove(removed[index], null);
      }
    } else {
      runAtomically(undo -> {
        for (int index = removed.length - 1; index >= 0; index--) {
          int next = repair.findNext(removed[index]);
          editor.remove(removed[index], undo);
          repair.repairBefore(next, undo);
        }
      });
    }
    List<T> rows = new ArrayList<>(removed.length);
    OrderStatisticTree<T> previous = null;
    for (int entry : removed) {
      rows.add(entries.getRow(entry));
      OrderStatisticTree<T> tree = entries.getLeaf(entry).tree;
      entries.clear(entry);
      if (tree != previous) {
        removeIfEmpty(tree);
        previous = tree;
      }
    }
    entries.compactIfSparse(groups.values());
    return rows;
  }

  public LeaderboardQueries<T, K> getQueries() {
    return queries;
  }
}
