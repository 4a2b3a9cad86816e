package dev.topn.runtime.internal.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tree against a list, at sizes that split, merge and rebalance three levels of nodes. */
class OrderStatisticTreeTest {
  private record Item(int id, boolean startsPeerGroup) {}

  private final EntryTable<Integer> entries = new EntryTable<>(false);
  private final OrderStatisticTree<Integer> tree = new OrderStatisticTree<>(entries, null);
  private final List<Item> expected = new ArrayList<>();
  private final Random random = new Random(1);
  private int nextId;

  enum Target {
    FIRST,
    LAST,
    MIDDLE,
    RANDOM
  }

  private int pickPosition(Target target, int bound) {
    return switch (target) {
      case FIRST -> 0;
      case LAST -> bound - 1;
      case MIDDLE -> bound / 2;
      case RANDOM -> random.nextInt(bound);
    };
  }

  private void insert(int position) {
    Item item = new Item(nextId++, position == 0 || random.nextInt(3) == 0);
    entries.ensureCapacity(1, List.of(tree));
    int entry = entries.reserve(item.id(), Integer.hashCode(item.id()));
    entries.setRow(entry, item.id(), null);
    tree.insert(tree.seek(position), entry, -item.id(), item.startsPeerGroup());
    expected.add(position, item);
  }

  private void remove(int position) {
    Item item = expected.remove(position);
    boolean promotesNext =
        item.startsPeerGroup()
            && position < expected.size()
            && !expected.get(position).startsPeerGroup();
    if (promotesNext) {
      expected.set(position, new Item(expected.get(position).id(), true));
    }
    int entry = entries.find(item.id());
    Cursor<Integer> cursor = Cursor.of(entries, entry);
    assertThat(tree.remove(cursor)).isEqualTo(promotesNext);
    tree.rebalance(cursor.leaf);
    entries.clear(entry);
    entries.compactIfSparse(List.of(tree));
  }

  @ParameterizedTest
  @CsvSource({
    "FIRST, LAST",
    "LAST, FIRST",
    "RANDOM, FIRST",
    "RANDOM, LAST",
    "MIDDLE, RANDOM",
    "RANDOM, MIDDLE"
  })
  void insertAndRemove_matchList(Target insertAt, Target removeAt) {
    for (int size : List.of(1, 64, 65, 66, 700, 7000, 3000, 3500, 1000, 40, 3, 0)) {
      while (expected.size() < size) {
        insert(pickPosition(insertAt, expected.size() + 1));
      }
      while (expected.size() > size) {
        remove(pickPosition(removeAt, expected.size()));
      }
      assertMatchesList();
      assertBalanced(tree.root);
    }
    assertThat(tree.root.isLeaf()).isTrue();
  }

  private void assertMatchesList() {
    Cursor<Integer> scan = tree.seek(0);
    int denseRank = 0;
    for (int position = 0; position < expected.size(); position++) {
      Item item = expected.get(position);
      if (item.startsPeerGroup()) {
        assertThat(tree.countRowsInPeerGroups(denseRank++)).isEqualTo(position);
      }
      Cursor<Integer> cursor = Cursor.of(entries, entries.find(item.id()));
      assertThat(cursor.getPosition()).isEqualTo(position);
      assertThat(cursor.getDenseRank()).isEqualTo(denseRank);
      assertThat(cursor.getScore()).isEqualTo(-item.id());
      assertThat(tree.seek(position).getRow()).isEqualTo(item.id());
      assertThat(scan.getRow()).isEqualTo(item.id());
      assertThat(scan.advance()).isEqualTo(position < expected.size() - 1);
    }
    assertThat(tree.size).isEqualTo(expected.size());
    assertThat(tree.peerGroupCount).isEqualTo(denseRank);
    assertThat(tree.countRowsInPeerGroups(denseRank)).isEqualTo(expected.size());
  }

  /** Checks what bounds time and memory, and the separators that a search by score reads. */
  private void assertBalanced(Node<Integer> node) {
    int minSize = node.parent != null ? Node.WIDTH / 4 : node.isLeaf() ? 0 : 2;
    assertThat(node.size).isBetween(minSize, Node.WIDTH);
    if (node.isLeaf()) {
      assertThat(node.scores.length).isLessThanOrEqualTo(8 * node.size + 7);
    }
    for (int index = 0; index < node.children.length; index++) {
      Node<Integer> child = node.children[index];
      assertThat(child == null).isEqualTo(index >= node.size);
      if (child != null) {
        assertThat(node.scores[index]).isEqualTo(child.scores[0]);
        assertThat(node.entries[index]).isEqualTo(child.entries[0]);
        assertBalanced(child);
      }
    }
  }
}
