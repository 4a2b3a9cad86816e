package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads SQL's three numbers, and the tie rules, off a {@link OrderStatisticTree}. */
final class RankQueries {
  private RankQueries() {}

  /**
   * Counts what is before the leaf first, so that those cache misses overlap with the search in it.
   */
  static <T> Ranked<T> computeRanks(EntryTable<T> entries, int entry) {
    long beforeLeaf = entries.getLeaf(entry).countPreceding();
    return computeRanks(Cursor.of(entries, entry), beforeLeaf);
  }

  private static <T> Ranked<T> computeRanks(Cursor<T> cursor, long beforeLeaf) {
    long inclusiveCounts = beforeLeaf + cursor.leaf.countFirst(cursor.index + 1);
    int rowNumber = PackedCounts.getRowCount(inclusiveCounts);
    int denseRank = PackedCounts.getPeerGroupCount(inclusiveCounts);
    int rank =
        cursor.startsPeerGroup()
            ? rowNumber
            : cursor.leaf.tree.countRowsInPeerGroups(denseRank - 1) + 1;
    return new Ranked<>(cursor.getRow(), rowNumber, rank, denseRank);
  }

  /**
   * Returns the numbers of a row at an insertion point, once the replaced entry, if any, is gone.
   */
  static <T> Ranked<T> computeRanksAt(
      TreeSearch.InsertionPoint<T> target, T row, @Nullable Cursor<T> replaced) {
    long counts = target.cursor().countPreceding();
    int rowNumber = PackedCounts.getRowCount(counts) + 1;
    int rank = target.countBetterRows() + 1;
    int denseRank = PackedCounts.getPeerGroupCount(counts) + (target.tied() ? 0 : 1);
    if (replaced != null) {
      int replacedNumber = replaced.getPosition() + 1;
      boolean hasPeer =
          !replaced.startsPeerGroup() || (replaced.advance() && !replaced.startsPeerGroup());
      denseRank -= replacedNumber < rank && !hasPeer ? 1 : 0;
      rank -= replacedNumber < rank ? 1 : 0;
      rowNumber -= replacedNumber < rowNumber ? 1 : 0;
    }
    return new Ranked<>(row, rowNumber, rank, denseRank);
  }

  /** Sorts some of a group's rows, and numbers them among themselves. */
  static <T> List<Ranked<T>> renumber(List<Ranked<T>> subset) {
    subset.sort(Comparator.comparingInt(Ranked::rowNumber));
    List<Ranked<T>> rows = new ArrayList<>(subset.size());
    int rank = 0;
    int denseRank = 0;
    for (int index = 0; index < subset.size(); index++) {
      if (index == 0 || subset.get(index).rank() != subset.get(index - 1).rank()) {
        rank = index + 1;
        denseRank++;
      }
      rows.add(new Ranked<>(subset.get(index).row(), index + 1, rank, denseRank));
    }
    return rows;
  }

  /** Returns the rows from one position up to another, as far as there are any. */
  static <T> List<Ranked<T>> getRange(OrderStatisticTree<T> tree, int from, long to) {
    int end = (int) Math.min(to, tree.size);
    List<Ranked<T>> slice = new ArrayList<>(Math.max(0, end - from));
    if (from < end) {
      Cursor<T> cursor = tree.seek(from);
      Ranked<T> last = computeRanks(cursor, cursor.leaf.countPreceding());
      slice.add(last);
      for (int number = from + 2; number <= end && cursor.advance(); number++) {
        last =
            cursor.startsPeerGroup()
                ? new Ranked<>(cursor.getRow(), number, number, last.denseRank() + 1)
                : new Ranked<>(cursor.getRow(), number, last.rank(), last.denseRank());
        slice.add(last);
      }
    }
    return slice;
  }

  /** Returns how many rows n and a tie rule keep. */
  static int countTopRows(OrderStatisticTree<?> tree, int n, Ties ties) {
    return switch (ties) {
      case FIRST, LAST -> Math.min(n, tree.size);
      case RANK ->
          n == 0 || n >= tree.size
              ? Math.min(n, tree.size)
              : tree.countRowsInPeerGroups(tree.seek(n - 1).getDenseRank());
      case DENSE_RANK -> tree.countRowsInPeerGroups(n);
    };
  }

  /**
   * Converts between a tree position and the position under a tie rule. {@code LAST} mirrors each
   * peer group.
   */
  static int toListedPosition(OrderStatisticTree<?> tree, int position, Ties ties) {
    if (ties != Ties.LAST) {
      return position;
    }
    int peerGroup = tree.seek(position).getDenseRank();
    return tree.countRowsInPeerGroups(peerGroup - 1)
        + (tree.countRowsInPeerGroups(peerGroup) - 1 - position);
  }

  static <T> List<Ranked<T>> getTop(OrderStatisticTree<T> tree, int n, Ties ties) {
    int retainedCount = countTopRows(tree, n, ties);
    if (ties != Ties.LAST || retainedCount == 0) {
      return getRange(tree, 0, retainedCount);
    }
    // The peer group at the boundary gives its last rows.
    int peerGroup = tree.seek(retainedCount - 1).getDenseRank();
    List<Ranked<T>> rows = getRange(tree, 0, tree.countRowsInPeerGroups(peerGroup - 1));
    rows.addAll(
        getRange(
            tree,
            toListedPosition(tree, retainedCount - 1, ties),
            tree.countRowsInPeerGroups(peerGroup)));
    Collections.reverse(rows);
    rows.sort(Comparator.comparingInt(Ranked::denseRank));
    for (int index = 0; index < retainedCount; index++) {
      Ranked<T> row = rows.get(index);
      rows.set(index, new Ranked<>(row.row(), index + 1, row.rank(), row.denseRank()));
    }
    return rows;
  }
}
