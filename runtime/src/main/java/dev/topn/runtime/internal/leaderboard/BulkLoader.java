package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.BufferKind;
import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.keys.IdTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Loads an empty board by sorting each group and building its tree bottom-up, which saves each
 * row's search.
 */
final class BulkLoader<T, K extends @Nullable Object> {
  /** The free slots let later puts proceed without splitting every node. */
  private static final int ITEMS_PER_NODE = Node.WIDTH * 3 / 4;

  /** A row's id, the row itself and its version. */
  private static final int PARTS_PER_ROW = 3;

  private final EntryTable<T> entries;
  private final List<PreparedRow<T, K>> rows;

  /** Sorts the entries. */
  private final GroupedTopNBuffer<Integer> buffer;

  private final List<Node<T>> leaves = new ArrayList<>();

  /** Each entry's index in {@link #leaves}, so that the table is then written sequentially. */
  private final int[] leafIndexes;

  private int[] entriesByRow = {};

  private record EntryOrder<T>(RowOrder<T> order, EntryTable<T> entries)
      implements RowOrder<Integer> {
    @Override
    public int compare(Integer a, Integer b) {
      return order.compare(entries.getRow(a), entries.getRow(b));
    }

    @Override
    public boolean isScoreExact() {
      return order.isScoreExact();
    }

    @Override
    public boolean canCompareSafely() {
      return order.canCompareSafely();
    }
  }

  /** The table must be empty, with capacity for every row. */
  BulkLoader(RowOrder<T> order, EntryTable<T> entries, List<PreparedRow<T, K>> rows) {
    this.entries = entries;
    this.rows = rows;
    this.buffer =
        BufferKind.QUICKSELECT.create(
            new EntryOrder<>(order, entries),
            Integer.MAX_VALUE,
            Ties.FIRST,
            Capacity.INITIAL_GROUPS);
    this.leafIndexes = new int[entries.getSlotCount()];
  }

  /** Gives each row an entry, and returns false if an id or a mutable row repeats. */
  boolean tryAddEntries(Function<PreparedRow<T, K>, @Nullable RowVersion<T>> createVersion) {
    int[] hashCodes = new int[rows.size()];
    Arrays.setAll(hashCodes, index -> rows.get(index).id().hashCode());
    int[] positions = IdTable.computeSlotOrder(hashCodes);

    // Copies in slot order, so that the next loop reads and writes sequentially.
    int[] orderedHashCodes = new int[rows.size()];
    @Nullable Object[] parts = new Object[PARTS_PER_ROW * rows.size()];
    for (int index = 0; index < positions.length; index++) {
      PreparedRow<T, K> prepared = rows.get(index);
      int offset = PARTS_PER_ROW * positions[index];
      orderedHashCodes[positions[index]] = hashCodes[index];
      parts[offset] = prepared.id();
      parts[offset + 1] = prepared.row();
      parts[offset + 2] = createVersion.apply(prepared);
    }

    int[] orderedEntries = new int[rows.size()];
    for (int position = 0; position < positions.length; position++) {
      int offset = PARTS_PER_ROW * position;
      int entry = entries.reserve(RowArrays.get(parts, offset), orderedHashCodes[position]);
      T row = RowArrays.get(parts, offset + 1);
      if (entries.hasRow(entry) || entries.isHeldByOtherEntry(row, EntryTable.NONE)) {
        return false;
      }
      entries.setRow(entry, row, RowArrays.get(parts, offset + 2));
      orderedEntries[position] = entry;
    }
    entriesByRow = Arrays.stream(positions).map(position -> orderedEntries[position]).toArray();
    return true;
  }

  void buildTrees(Function<K, OrderStatisticTree<T>> addGroup, Watchers<T, K> watchers) {
    ObjectKeys<K> keys = new ObjectKeys<>();
    for (int index = 0; index < rows.size(); index++) {
      PreparedRow<T, K> prepared = rows.get(index);
      int group = keys.intern(prepared.key());
      if (group == buffer.getGroupCount()) {
        buffer.addGroup(prepared.score(), entriesByRow[index]);
      } else {
        buffer.offer(group, prepared.score(), entriesByRow[index]);
      }
    }
    for (int index = 0; index < buffer.getGroupCount(); index++) {
      int group = index;
      OrderStatisticTree<T> tree = addGroup.apply(keys.getKey(group));
      watchers.reportDifference(tree, () -> fillTree(tree, group));
    }
    for (int entry = 0; entry < leafIndexes.length; entry++) {
      if (entries.hasRow(entry)) {
        entries.setLeaf(entry, leaves.get(leafIndexes[entry]));
      }
    }
  }

  private void fillTree(OrderStatisticTree<T> tree, int group) {
    tree.size = buffer.sortAndTrim(group);
    List<Node<T>> level = createLevel(tree.size, (from, to) -> createLeaf(tree, group, from, to));
    while (level.size() > 1) {
      List<Node<T>> children = level;
      level =
          createLevel(children.size(), (from, to) -> createInner(tree, children.subList(from, to)));
    }
    tree.root = level.getFirst();
    tree.peerGroupCount = PackedCounts.getPeerGroupCount(tree.root.countFirst(tree.root.size));
  }

  /** Divides items evenly, so that no node but the root has too few. */
  private List<Node<T>> createLevel(
      int itemCount, BiFunction<Integer, Integer, Node<T>> createNode) {
    long nodeCount = itemCount <= Node.WIDTH ? 1 : Math.ceilDiv(itemCount, ITEMS_PER_NODE);
    List<Node<T>> nodes = new ArrayList<>((int) nodeCount);
    for (long index = 0; index < nodeCount; index++) {
      nodes.add(
          createNode.apply(
              (int) (index * itemCount / nodeCount), (int) ((index + 1) * itemCount / nodeCount)));
    }
    return nodes;
  }

  private Node<T> createLeaf(OrderStatisticTree<T> tree, int group, int from, int to) {
    Node<T> leaf = Node.createLeaf(tree, Math.min(Node.WIDTH, tree.size));
    leaf.size = to - from;
    // Short loops, so that their cache misses overlap.
    for (int index = 0; index < leaf.size; index++) {
      leaf.entries[index] = buffer.getRow(group, from + index);
    }
    for (int index = 0; index < leaf.size; index++) {
      leafIndexes[leaf.entries[index]] = leaves.size();
    }
    for (int index = 0; index < leaf.size; index++) {
      leaf.scores[index] = buffer.getScore(group, from + index);
      if (from + index == 0 || !buffer.tiesWithPrevious(group, from + index)) {
        leaf.starts |= 1L << index;
      }
    }
    leaves.add(leaf);
    return leaf;
  }

  private Node<T> createInner(OrderStatisticTree<T> tree, List<Node<T>> children) {
    Node<T> node = Node.createInner(tree);
    for (Node<T> child : children) {
      node.setChild(node.size++, child);
    }
    return node;
  }
}
