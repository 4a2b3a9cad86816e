package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.buffer.RowOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a row belongs in a group, by the values that its rows were put with. It only reads.
 */
final class RowLocator<T> {
  private final RowOrder<T> order;
  private final EntryTable<T> entries;
  private final @Nullable OrderRepair<T> repair;

  RowLocator(RowOrder<T> order, EntryTable<T> entries, @Nullable OrderRepair<T> repair) {
    this.order = order;
    this.entries = entries;
    this.repair = repair;
  }

  /** {@code replaced} is the entry of the row's id, or {@link EntryTable#NONE}. */
  TreeSearch.InsertionPoint<T> findInsertionPoint(
      OrderStatisticTree<T> tree, T row, long score, int replaced) {
    return new TreeSearch(
            score,
            order.isScoreExact() ? null : entry -> compareWithEntry(row, score, entry, replaced))
        .findInsertionPoint(tree);
  }

  /**
   * Returns where an entry of this tree moves when it is put again, or null if its order values are
   * unchanged, so that it keeps its position among its peers.
   */
  TreeSearch.@Nullable InsertionPoint<T> findMoveTarget(
      OrderStatisticTree<T> tree, PreparedRow<T, ?> prepared, int entry) {
    if (repair != null && repair.isUnchanged(prepared, entry)) {
      return null;
    }
    TreeSearch.InsertionPoint<T> target =
        findInsertionPoint(tree, prepared.row(), prepared.score(), entry);
    boolean isUnchanged =
        repair == null
            && target.tied()
            && PackedCounts.getPeerGroupCount(target.cursor().countPreceding())
                == Cursor.of(entries, entry).getDenseRank();
    return isUnchanged ? null : target;
  }

  /** A mutable row is ranked by the values that it was put with, where those can be kept. */
  private int compareWithEntry(T row, long score, int entry, int replaced) {
    if (repair != null) {
      return repair.compareWithEntry(row, score, entry, replaced);
    }
    RowVersion<T> version = entries.getVersion(entry);
    return version == null
        ? order.compare(row, entries.getRow(entry))
        : Objects.requireNonNull(version.snapshot()).compare(row);
  }
}
