package dev.topn.runtime.internal.leaderboard;

/**
 * A position in a leaf: that of an entry, or the one after its last. It is valid until the tree
 * changes.
 */
final class Cursor<T> {
  Node<T> leaf;
  int index;

  Cursor(Node<T> leaf, int index) {
    this.leaf = leaf;
    this.index = index;
  }

  static <T> Cursor<T> of(EntryTable<T> entries, int entry) {
    Node<T> leaf = entries.getLeaf(entry);
    return new Cursor<>(leaf, leaf.indexOf(entry));
  }

  T getRow() {
    return leaf.tree.entries.getRow(getEntry());
  }

  int getEntry() {
    return leaf.entries[index];
  }

  long getScore() {
    return leaf.scores[index];
  }

  boolean startsPeerGroup() {
    return leaf.startsPeerGroup(index);
  }

  /** Returns the {@link PackedCounts} of what comes before this position. */
  long countPreceding() {
    return leaf.countPreceding() + leaf.countFirst(index);
  }

  /** Returns how many of the tree's rows come before this position. */
  int getPosition() {
    return PackedCounts.getRowCount(countPreceding());
  }

  /** Returns how many peer groups start at or before this entry. */
  int getDenseRank() {
    return PackedCounts.getPeerGroupCount(countPreceding()) + (startsPeerGroup() ? 1 : 0);
  }

  /** Moves to the next entry, and returns whether there is one. */
  boolean advance() {
    if (++index < leaf.size) {
      return true;
    }
    Node<T> node = leaf;
    while (node.parent != null && node.slot + 1 == node.parent.size) {
      node = node.parent;
    }
    if (node.parent == null) {
      return false;
    }
    leaf = node.parent.children[node.slot + 1];
    while (!leaf.isLeaf()) {
      leaf = leaf.children[0];
    }
    index = 0;
    return true;
  }
}
