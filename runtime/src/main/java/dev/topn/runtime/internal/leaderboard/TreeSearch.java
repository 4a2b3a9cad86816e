package dev.topn.runtime.internal.leaderboard;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a row belongs in a tree: after every row that beats it or ties with it. It writes
 * nothing, so the comparator may throw.
 *
 * <p>It compares the row with both of its new neighbours. So it is in order with those two, even in
 * a tree that holds mutated rows.
 */
final class TreeSearch {
  private final long score;
  private final @Nullable IntUnaryOperator compareWithEntry;

  /** Whether the last row that was found to go before it ties with it. */
  private boolean tied;

  /**
   * Where the row belongs.
   *
   * @param cursor the position after the rows that go before it
   * @param tied whether it ties with the last of those
   */
  record InsertionPoint<T>(Cursor<T> cursor, boolean tied) {
    /** Returns how many rows rank above it, which leaves out those that it ties with. */
    int countBetterRows() {
      long counts = cursor.countPreceding();
      return tied
          ? cursor.leaf.tree.countRowsInPeerGroups(PackedCounts.getPeerGroupCount(counts) - 1)
          : PackedCounts.getRowCount(counts);
    }
  }

  /**
   * {@code compareWithEntry} compares the row with an entry of the same score, and is null if those
   * always tie.
   */
  TreeSearch(long score, @Nullable IntUnaryOperator compareWithEntry) {
    this.score = score;
    this.compareWithEntry = compareWithEntry;
  }

  <T> InsertionPoint<T> findInsertionPoint(OrderStatisticTree<T> tree) {
    Node<T> node = tree.root;
    while (!node.isLeaf()) {
      node = node.children[Math.max(0, countPrecedingItems(node) - 1)];
    }
    Cursor<T> cursor = new Cursor<>(node, countPrecedingItems(node));
    return new InsertionPoint<>(cursor, tied);
  }

  private int countPrecedingItems(Node<?> node) {
    int low = 0;
    while (low < node.size && node.scores[low] > score) {
      low++;
    }
    int high = low;
    while (high < node.size && node.scores[high] == score) {
      high++;
    }
    if (compareWithEntry == null) {
      tied = high > low;
      return high;
    }
    tied = false;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = compareWithEntry.applyAsInt(node.entries[middle]);
      if (order < 0) {
        high = middle;
      } else {
        low = middle + 1;
        tied = order == 0;
      }
    }
    return low;
  }
}
