package dev.topn.runtime.internal.leaderboard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One group's rows, best first, in a B+ tree that counts rows and peer groups of tied rows. It is
 * addressed by position and never compares, so no change to it can fail. Each takes O(log n).
 *
 * <p>A binary tree would miss the cache at each of twenty levels, and again at each level's row.
 * This has four levels for a million rows, with their scores side by side.
 */
final class OrderStatisticTree<T> {
  private static final int MIN_ITEMS = Node.WIDTH / 4;

  final EntryTable<T> entries;
  final @Nullable Object key;

  /** A group's first leaf grows with it, so that a group of one row stays small. */
  Node<T> root = Node.createLeaf(this, 1);

  int size;
  int peerGroupCount;

  /** How many rows {@link OrderRepair} has evicted since it last sorted this tree. */
  int evictionCount;

  OrderStatisticTree(EntryTable<T> entries, @Nullable Object key) {
    this.entries = entries;
    this.key = key;
  }

  /** Returns the cursor at a zero-based position, which may be the one after the last row. */
  Cursor<T> seek(int position) {
    Node<T> node = root;
    int remaining = position;
    while (!node.isLeaf()) {
      int index = 0;
      for (;
          index < node.size - 1 && remaining >= PackedCounts.getRowCount(node.counts[index]);
          index++) {
        remaining -= PackedCounts.getRowCount(node.counts[index]);
      }
      node = node.children[index];
    }
    return new Cursor<>(node, remaining);
  }

  /** Returns the entries from a position on, best first. */
  int[] listEntries(int from) {
    int[] suffix = new int[size - from];
    Cursor<T> cursor = seek(from);
    for (int index = 0; index < suffix.length; index++) {
      suffix[index] = cursor.getEntry();
      cursor.advance();
    }
    return suffix;
  }

  /** Returns how many rows the best {@code count} peer groups hold. */
  int countRowsInPeerGroups(int count) {
    if (count >= peerGroupCount) {
      return size;
    }
    Node<T> node = root;
    int remaining = count;
    int position = 0;
    while (!node.isLeaf()) {
      int index = 0;
      for (; remaining >= PackedCounts.getPeerGroupCount(node.counts[index]); index++) {
        remaining -= PackedCounts.getPeerGroupCount(node.counts[index]);
        position += PackedCounts.getRowCount(node.counts[index]);
      }
      node = node.children[index];
    }
    long starts = node.starts;
    for (; remaining > 0; remaining--) {
      starts &= starts - 1;
    }
    return position + Long.numberOfTrailingZeros(starts);
  }

  void insert(Cursor<T> cursor, int entry, long score, boolean startsPeerGroup) {
    Node<T> leaf = cursor.leaf;
    int index = cursor.index;
    if (leaf.size == Node.WIDTH) {
      Node<T> right = split(leaf);
      if (index > leaf.size) {
        index -= leaf.size;
        leaf = right;
      }
    }
    leaf.insertGap(index, 1);
    leaf.scores[index] = score;
    leaf.entries[index] = entry;
    leaf.starts |= (startsPeerGroup ? 1L : 0) << index;
    entries.setLeaf(entry, leaf);
    updateCounts(leaf, 1, startsPeerGroup ? 1 : 0);
  }

  /**
   * Removes an entry, and returns whether the next one now starts their peer group. Cursors in
   * other leaves are valid until its leaf is {@linkplain #rebalance rebalanced}.
   */
  boolean remove(Cursor<T> cursor) {
    Cursor<T> next = new Cursor<>(cursor.leaf, cursor.index);
    boolean started = cursor.startsPeerGroup();
    boolean promotesNext = started && next.advance() && !next.startsPeerGroup();
    if (promotesNext) {
      togglePeerGroupStart(next);
    }
    cursor.leaf.removeRange(cursor.index, 1);
    updateCounts(cursor.leaf, -1, started ? -1 : 0);
    return promotesNext;
  }

  void togglePeerGroupStart(Cursor<T> cursor) {
    cursor.leaf.starts ^= 1L << cursor.index;
    updateCounts(cursor.leaf, 0, cursor.startsPeerGroup() ? 1 : -1);
  }

  /** Brings everything above a leaf up to date. */
  private void updateCounts(Node<T> leaf, int rowDelta, int peerGroupDelta) {
    size += rowDelta;
    peerGroupCount += peerGroupDelta;
    for (Node<T> node = leaf; node.parent != null; node = node.parent) {
      Node<T> parent = node.parent;
      parent.counts[node.slot] += PackedCounts.of(rowDelta, peerGroupDelta);
      parent.scores[node.slot] = node.scores[0];
      parent.entries[node.slot] = node.entries[0];
    }
  }

  /** Returns the new node, which has the second half. */
  private Node<T> split(Node<T> node) {
    if (node.parent == null) {
      root = Node.createInner(this);
      root.insertGap(0, 1);
      root.setChild(0, node);
    } else if (node.parent.size == Node.WIDTH) {
      split(node.parent);
    }
    Node<T> parent = Objects.requireNonNull(node.parent);
    Node<T> right = node.isLeaf() ? Node.createLeaf(this, Node.WIDTH) : Node.createInner(this);
    right.moveFrom(node, Node.WIDTH / 2, 0, Node.WIDTH / 2);
    parent.insertGap(node.slot + 1, 1);
    parent.setChild(node.slot + 1, right);
    parent.setChild(node.slot, node);
    return right;
  }

  /** Merges a node that has run low with a sibling, or evens the two out. */
  void rebalance(Node<T> node) {
    Node<T> parent = node.parent;
    if (parent == null && !node.isLeaf() && node.size == 1) {
      root = node.children[0];
      root.parent = null;
    }
    if (parent == null || node.size >= MIN_ITEMS) {
      return;
    }
    int first = Math.max(0, node.slot - 1);
    Node<T> left = parent.children[first];
    Node<T> right = parent.children[first + 1];
    int half = (left.size + right.size) / 2;
    if (2 * half < Node.WIDTH - MIN_ITEMS) {
      left.moveFrom(right, 0, left.size, right.size);
      parent.removeRange(first + 1, 1);
    } else {
      if (left.size < half) {
        left.moveFrom(right, 0, left.size, half - left.size);
      } else {
        right.moveFrom(left, half, 0, left.size - half);
      }
      parent.setChild(first + 1, right);
    }
    parent.setChild(first, left);
    rebalance(parent);
  }
}
