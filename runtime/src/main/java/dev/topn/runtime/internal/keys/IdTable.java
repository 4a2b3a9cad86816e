package dev.topn.runtime.internal.keys;

import dev.topn.runtime.internal.support.RowArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ids in open addressing, each with a row and its leaf beside it. {@link ObjectKeys} goes from a
 * slot to a number to the row, and a call that looks up one id waits for each of those cache
 * misses. Here there is one. In return the table cannot grow, and a copy has its ids in other
 * slots.
 */
public final class IdTable<T, P> {
  private static final int CELLS = 3;
  private static final int MIN_SLOTS = 8;
  private static final int HASH_BITS = 30;
  private static final int MAX_SORT_BUCKETS = 256;

  /** For each slot, its id or null, and then its row and leaf, or nulls. */
  private final @Nullable Object[] cells;

  private final int[] hashes;
  private int used;

  /**
   * Numbers the ids whose hash code has reached its limit of slots. The number serves as their
   * hash.
   */
  private @Nullable ObjectKeys<Object> collidingIds;

  /** Has capacity for so many ids, and for nearly half as many again. */
  public IdTable(int ids) {
    hashes = new int[MIN_SLOTS + (int) (ids * 9L / 5)];
    cells = new Object[CELLS * hashes.length];
  }

  public int getSlotCount() {
    return hashes.length;
  }

  public boolean hasCapacityFor(int additional) {
    return (long) used + additional <= getSlotCount() * 4L / 5;
  }

  /** Returns the id's slot, or {@link KeyTable#UNKNOWN}. */
  public int find(Object id) {
    return findWithHashCode(id, id.hashCode());
  }

  private int findWithHashCode(Object id, int hashCode) {
    int slot = find(id, hashCode);
    if (slot != KeyTable.UNKNOWN || collidingIds == null) {
      return slot;
    }
    int number = collidingIds.lookUp(id);
    return number == KeyTable.UNKNOWN ? KeyTable.UNKNOWN : find(id, number);
  }

  private int find(Object id, int hash) {
    for (int slot = getInitialSlot(hash); getId(slot) != null; slot = getNextSlot(slot)) {
      if (hashes[slot] == hash && Objects.equals(id, getId(slot))) {
        return slot;
      }
    }
    return KeyTable.UNKNOWN;
  }

  /**
   * Takes an id and its hash code, and returns its slot, which may be new. There must be capacity.
   */
  public int intern(Object id, int hash) {
    int known = findWithHashCode(id, hash);
    if (known != KeyTable.UNKNOWN) {
      return known;
    }
    int sameHashCount = 0;
    for (int slot = getInitialSlot(hash); getId(slot) != null; slot = getNextSlot(slot)) {
      sameHashCount += hashes[slot] == hash ? 1 : 0;
    }
    int slot =
        claimSlot(
            sameHashCount < ObjectKeys.MAX_KEYS_PER_HASH ? hash : getCollidingIds().intern(id));
    cells[CELLS * slot] = id;
    return slot;
  }

  /**
   * Returns each hash code's position in an order that roughly follows their slots. Adding ids in
   * that order writes the table sequentially, and so without a cache miss for each.
   */
  public static int[] computeSlotOrder(int[] hashCodes) {
    int bucketCount = Integer.highestOneBit(Math.clamp(hashCodes.length / 64, 2, MAX_SORT_BUCKETS));
    int[] starts = new int[bucketCount + 1];
    for (int hash : hashCodes) {
      starts[getBucket(hash, bucketCount) + 1]++;
    }
    for (int bucket = 0; bucket < bucketCount; bucket++) {
      starts[bucket + 1] += starts[bucket];
    }
    int[] positions = new int[hashCodes.length];
    for (int index = 0; index < positions.length; index++) {
      positions[index] = starts[getBucket(hashCodes[index], bucketCount)]++;
    }
    return positions;
  }

  /** Takes an id, its row and its leaf from another table, and returns their slot here. */
  @SuppressWarnings("ReferenceEquality") // Both tables were given the one object.
  public int copyFrom(IdTable<T, P> other, int otherSlot) {
    int hash = other.hashes[otherSlot];
    if (other.collidingIds != null
        && hash >= 0
        && hash < other.collidingIds.size()
        && other.collidingIds.getKey(hash) == other.getId(otherSlot)) {
      hash = getCollidingIds().internFrom(other.collidingIds, hash);
    }
    int slot = claimSlot(hash);
    System.arraycopy(other.cells, CELLS * otherSlot, cells, CELLS * slot, CELLS);
    return slot;
  }

  public boolean hasRow(int slot) {
    return cells[CELLS * slot + 1] != null;
  }

  public T getRow(int slot) {
    return RowArrays.get(cells, CELLS * slot + 1);
  }

  public void setRow(int slot, @Nullable T row) {
    cells[CELLS * slot + 1] = row;
  }

  public P getNode(int slot) {
    return RowArrays.get(cells, CELLS * slot + 2);
  }

  public void setNode(int slot, @Nullable P node) {
    cells[CELLS * slot + 2] = node;
  }

  private @Nullable Object getId(int slot) {
    return cells[CELLS * slot];
  }

  private int claimSlot(int hash) {
    int slot = getInitialSlot(hash);
    while (getId(slot) != null) {
      slot = getNextSlot(slot);
    }
    hashes[slot] = hash;
    used++;
    return slot;
  }

  private ObjectKeys<Object> getCollidingIds() {
    if (collidingIds == null) {
      collidingIds = new ObjectKeys<>();
    }
    return collidingIds;
  }

  private int getInitialSlot(int hash) {
    return getBucket(hash, getSlotCount());
  }

  private static int getBucket(int hash, int bucketCount) {
    return (int)
        (((long) HashSlots.getInitialSlot(hash, 1 << HASH_BITS) * bucketCount) >>> HASH_BITS);
  }

  private int getNextSlot(int slot) {
    return slot + 1 == getSlotCount() ? 0 : slot + 1;
  }
}
