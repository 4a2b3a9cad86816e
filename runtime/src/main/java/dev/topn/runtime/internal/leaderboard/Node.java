package dev.topn.runtime.internal.leaderboard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A node of a {@link OrderStatisticTree}: up to 64 items, best first. A leaf's items are entries.
 * An inner node's are children, each with its first entry and score, and how many rows and peer
 * groups it holds.
 */
final class Node<T> {
  static final int WIDTH = Long.SIZE;

  private static final long[] NO_COUNTS = {};
  private static final Node<?>[] NO_CHILDREN = {};

  final OrderStatisticTree<T> tree;
  @Nullable Node<T> parent;

  /** Which of its parent's children it is. */
  int slot;

  int size;

  /** Before the scores, so that it lies next to the node, where finding an entry needs it. */
  int[] entries;

  long[] scores;

  /**
   * In a leaf, a bit for each entry that does not tie with the one before it, and so starts a peer
   * group.
   */
  long starts;

  final Node<T>[] children;

  /** Each child's rows and peer groups, as {@link PackedCounts}. */
  final long[] counts;

  @SuppressWarnings("unchecked") // The arrays hold only this tree's parts.
  private Node(OrderStatisticTree<T> tree, int capacity, boolean isLeaf) {
    this.tree = tree;
    this.entries = new int[capacity];
    this.scores = new long[capacity];
    this.children = (Node<T>[]) (isLeaf ? NO_CHILDREN : new Node<?>[capacity]);
    this.counts = isLeaf ? NO_COUNTS : new long[capacity];
  }

  static <T> Node<T> createLeaf(OrderStatisticTree<T> tree, int capacity) {
    return new Node<>(tree, capacity, true);
  }

  static <T> Node<T> createInner(OrderStatisticTree<T> tree) {
    return new Node<>(tree, WIDTH, false);
  }

  boolean isLeaf() {
    return children.length == 0;
  }

  int indexOf(int entry) {
    int index = 0;
    while (entries[index] != entry) {
      index++;
    }
    return index;
  }

  boolean startsPeerGroup(int index) {
    return (starts >>> index & 1) != 0;
  }

  /** Returns how many rows the first {@code items} hold, and how many peer groups start there. */
  long countFirst(int items) {
    if (isLeaf()) {
      return PackedCounts.of(items, Long.bitCount(keepLowBits(starts, items)));
    }
    long sum = 0;
    for (int index = 0; index < items; index++) {
      sum += counts[index];
    }
    return sum;
  }

  /** Returns the counts of all that the tree has before this node. */
  long countPreceding() {
    long sum = 0;
    for (Node<T> node = this; node.parent != null; node = node.parent) {
      sum += node.parent.countFirst(node.slot);
    }
    return sum;
  }

  /** Sets the child at an index, or recomputes its counts if it is there already. */
  void setChild(int index, Node<T> child) {
    children[index] = child;
    child.parent = this;
    child.slot = index;
    scores[index] = child.scores[0];
    entries[index] = child.entries[0];
    counts[index] = child.countFirst(child.size);
  }

  /** Makes a gap for so many items. */
  void insertGap(int index, int count) {
    if (size + count > scores.length) {
      resize(Math.min(WIDTH, 2 * (size + count)));
    }
    shift(index, index + count);
  }

  /** Removes so many items. */
  void removeRange(int index, int count) {
    shift(index + count, index);

    if (!isLeaf()) {
      Arrays.fill(children, size, size + count, null);
    } else if (size < scores.length / 8) {
      resize(2 * size);
    }
  }

  private void resize(int capacity) {
    scores = Arrays.copyOf(scores, capacity);
    entries = Arrays.copyOf(entries, capacity);
  }

  private void shift(int from, int to) {
    int count = size - from;
    copy(this, from, to, count);
    starts = keepLowBits(starts, Math.min(from, to)) | (count == 0 ? 0 : starts >>> from << to);
    size = to + count;
  }

  /** Moves items here from a sibling. */
  void moveFrom(Node<T> sibling, int from, int to, int count) {
    insertGap(to, count);
    copy(sibling, from, to, count);
    if (isLeaf()) {
      starts |= keepLowBits(sibling.starts >>> from, count) << to;
      for (int index = to; index < to + count; index++) {
        tree.entries.setLeaf(entries[index], this);
      }
    }
    sibling.removeRange(from, count);
  }

  private void copy(Node<T> source, int from, int to, int count) {
    System.arraycopy(source.scores, from, scores, to, count);
    System.arraycopy(source.entries, from, entries, to, count);
    if (!isLeaf()) {
      System.arraycopy(source.children, from, children, to, count);
      System.arraycopy(source.counts, from, counts, to, count);
      for (int index = to; index < to + count; index++) {
        children[index].parent = this;
        children[index].slot = index;
      }
    }
  }

  void renumber(int[] numbers) {
    for (int index = 0; index < size; index++) {
      entries[index] = numbers[entries[index]];
      if (!isLeaf()) {
        children[index].renumber(numbers);
      }
    }
  }

  private static long keepLowBits(long bits, int count) {
    return count == Long.SIZE ? bits : bits & ((1L << count) - 1);
  }
}
