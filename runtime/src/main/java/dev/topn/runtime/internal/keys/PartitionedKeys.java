package dev.topn.runtime.internal.keys;

import dev.topn.runtime.internal.support.Capacity;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several tables with no key in common, as one whose groups are in the order first seen. */
public final class PartitionedKeys<K extends @Nullable Object> implements KeyIndex<K> {
  private final List<KeyIndex<K>> tables;

  /** For each table, the number here of each of its groups. */
  private final int[][] numbers;

  private final int[] partitionOf;
  private final int[] localGroups;

  /**
   * Takes over {@code firstPositions}, which holds an ascending position for each group of each
   * table.
   */
  public PartitionedKeys(List<KeyIndex<K>> tables, int[][] firstPositions) {
    this.tables = tables;
    this.numbers = firstPositions;
    this.partitionOf =
        new int
            [Capacity.checkRowCount(
                Stream.of(firstPositions).mapToLong(table -> table.length).sum())];
    this.localGroups = new int[partitionOf.length];
    int[] next = new int[firstPositions.length];
    for (int group = 0; group < partitionOf.length; group++) {
      long earliest = Long.MAX_VALUE;
      for (int table = 0; table < next.length; table++) {
        if (next[table] < firstPositions[table].length) {
          earliest = Math.min(earliest, (long) firstPositions[table][next[table]] << 32 | table);
        }
      }
      int table = (int) earliest;
      partitionOf[group] = table;
      localGroups[group] = next[table];
      numbers[table][next[table]++] = group;
    }
  }

  public int size() {
    return partitionOf.length;
  }

  public int getPartition(int group) {
    return partitionOf[group];
  }

  public int getLocalGroup(int group) {
    return localGroups[group];
  }

  @Override
  public int lookUp(@Nullable Object key) {
    for (int table = 0; table < numbers.length; table++) {
      int group = tables.get(table).lookUp(key);
      if (group != KeyTable.UNKNOWN) {
        return numbers[table][group];
      }
    }
    return KeyTable.UNKNOWN;
  }

  @Override
  public K getKey(int group) {
    return tables.get(partitionOf[group]).getKey(localGroups[group]);
  }
}
