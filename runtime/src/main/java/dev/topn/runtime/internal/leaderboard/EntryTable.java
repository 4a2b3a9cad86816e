package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.keys.IdTable;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A board's rows, numbered by the slots of their ids. Each entry knows its leaf, so it is found
 * there without a comparison, even if its row has changed.
 *
 * <p>Trees hold these numbers and no references: shifting those in an old array would make G1 scan
 * it again at every put, which takes several times as long as the put.
 */
final class EntryTable<T> {
  static final int NONE = KeyTable.UNKNOWN;

  private static final int MIN_SLOTS_TO_COMPACT = 128;
  private static final int MAX_SLOTS_PER_ROW = 6;

  /** An id whose row has been removed stays until the table is built again. */
  private IdTable<T, Node<T>> ids = new IdTable<>(0);

  /** Each entry's {@link RowVersion}. It is empty until a row has one. */
  private @Nullable Object[] versions = {};

  /** The rows by identity, if they are mutable. */
  private @Nullable Set<T> instances;

  private int size;

  EntryTable(boolean tracksInstances) {
    this.instances = tracksInstances ? createInstanceSet() : null;
  }

  private static <T> Set<T> createInstanceSet() {
    return Collections.newSetFromMap(new IdentityHashMap<>(1));
  }

  /** Whether a mutable row is held by another entry than this one, which may be {@link #NONE}. */
  @SuppressWarnings("ReferenceEquality")
  boolean isHeldByOtherEntry(T row, int entry) {
    return instances != null && (entry == NONE || getRow(entry) != row) && instances.contains(row);
  }

  int size() {
    return size;
  }

  /** Returns the entry of an id that has a row, or {@link #NONE}. */
  int find(Object id) {
    int entry = ids.find(id);
    return entry == NONE || !ids.hasRow(entry) ? NONE : entry;
  }

  /** Returns an entry for an id that has no row, after {@link #ensureCapacity}. */
  int reserve(Object id, int hashCode) {
    if (size == Capacity.MAX_GROUPS) {
      throw new IllegalStateException(
          "A leaderboard holds at most " + Capacity.MAX_GROUPS + " rows. Split it by key.");
    }
    return ids.intern(id, hashCode);
  }

  /** Every entry is less than this. */
  int getSlotCount() {
    return ids.getSlotCount();
  }

  boolean hasRow(int entry) {
    return ids.hasRow(entry);
  }

  T getRow(int entry) {
    return ids.getRow(entry);
  }

  @Nullable RowVersion<T> getVersion(int entry) {
    return versions.length == 0 ? null : RowArrays.get(versions, entry);
  }

  Node<T> getLeaf(int entry) {
    return ids.getNode(entry);
  }

  void setLeaf(int entry, Node<T> leaf) {
    ids.setNode(entry, leaf);
  }

  void setRow(int entry, T row, @Nullable RowVersion<T> version) {
    if (version != null && versions.length == 0) {
      versions = new Object[ids.getSlotCount()];
    }
    size += ids.hasRow(entry) ? 0 : 1;
    set(entry, row, version);
  }

  private void set(int entry, @Nullable T row, @Nullable RowVersion<T> version) {
    if (instances != null) {
      instances.remove(getRow(entry));
      if (row != null) {
        instances.add(row);
      }
    }
    ids.setRow(entry, row);
    if (versions.length > 0) {
      versions[entry] = version;
    }
  }

  void clear(int entry) {
    set(entry, null, null);
    ids.setNode(entry, null);
    size--;
  }

  /** Forgets every id and row, and leaves capacity for so many. No tree may hold an entry. */
  void clearAll(int capacity) {
    ids = new IdTable<>(Math.min(capacity, Capacity.MAX_GROUPS));
    versions = new Object[0];
    instances = instances == null ? null : createInstanceSet();
    size = 0;
  }

  /** Ensures capacity for so many new ids, up to the limit. It may renumber every entry. */
  void ensureCapacity(int additional, Collection<OrderStatisticTree<T>> trees) {
    int capacity = Math.min(additional, Capacity.MAX_GROUPS - size);
    if (!ids.hasCapacityFor(capacity)) {
      rebuild(size + capacity, trees);
    }
  }

  /** Gives memory back once most rows have gone. It may renumber every entry. */
  void compactIfSparse(Collection<OrderStatisticTree<T>> trees) {
    if (ids.getSlotCount() >= MIN_SLOTS_TO_COMPACT
        && size < ids.getSlotCount() / MAX_SLOTS_PER_ROW) {
      rebuild(size, trees);
    }
  }

  private void rebuild(int capacity, Collection<OrderStatisticTree<T>> trees) {
    IdTable<T, Node<T>> present = new IdTable<>(capacity);
    @Nullable Object[] keptVersions = new Object[versions.length == 0 ? 0 : present.getSlotCount()];
    int[] numbers = new int[ids.getSlotCount()];
    for (int entry = 0; entry < numbers.length; entry++) {
      if (ids.hasRow(entry)) {
        numbers[entry] = present.copyFrom(ids, entry);
        if (versions.length > 0) {
          keptVersions[numbers[entry]] = versions[entry];
        }
      }
    }
    ids = present;
    versions = keptVersions;
    if (instances != null) {
      // An identity map never shrinks.
      Set<T> copy = createInstanceSet();
      copy.addAll(instances);
      instances = copy;
    }
    trees.forEach(tree -> tree.root.renumber(numbers));
  }
}
