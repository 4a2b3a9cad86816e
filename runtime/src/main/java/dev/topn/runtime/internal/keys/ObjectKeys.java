package dev.topn.runtime.internal.keys;

import dev.topn.runtime.internal.support.Capacity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table for keys that are grouped by {@code equals}: open addressing, in expected constant time
 * for each row. Each key's hash is kept, so growing calls no user code and a key that changes later
 * cannot corrupt the table.
 *
 * <p>Seeding cannot separate keys whose {@code hashCode} is the same. Those beyond the first few of
 * one hash go to a {@link CollisionBucket}.
 */
public final class ObjectKeys<K extends @Nullable Object> extends KeyTable<K> {
  static final int MAX_KEYS_PER_HASH = 8;

  /** So few slots cost less to clear than a dozen keys' collisions would in a fuller table. */
  private static final int SECOND_LENGTH = 128;

  private @Nullable Object[] keys = new Object[Capacity.INITIAL_GROUPS];
  private int[] hashes = new int[Capacity.INITIAL_GROUPS];

  /** A group plus one, or 0. */
  private int[] slots = new int[HashSlots.INITIAL_LENGTH];

  private int collisionCount;
  private @Nullable Map<Integer, CollisionBucket> bucketsByHash;

  /** Returns the key's group if one look finds it, and otherwise {@link #UNKNOWN}. */
  @SuppressWarnings("ReferenceEquality") // Rows often share one key object.
  public int peek(@Nullable K key) {
    if (key == null) {
      return UNKNOWN;
    }
    int hash = key.hashCode();
    int group = slots[HashSlots.getInitialSlot(hash, slots.length)] - 1;
    if (group < 0) {
      return UNKNOWN;
    }
    Object known = keys[group];
    return known == key || (hashes[group] == hash && key.equals(known)) ? group : UNKNOWN;
  }

  /** Returns the first group with this hash, or {@link #UNKNOWN}. */
  public int findFirstWithHash(int hash) {
    int group = slots[HashSlots.getInitialSlot(hash, slots.length)] - 1;
    if (group < 0 || hashes[group] == hash) {
      return group;
    }
    recordCollision();
    return findNextWithHash(hash, UNKNOWN);
  }

  /** Returns the next group with this hash. Such groups lie in ascending order along the probe. */
  public int findNextWithHash(int hash, int after) {
    for (int slot = HashSlots.getInitialSlot(hash, slots.length);
        ;
        slot = HashSlots.getNextSlot(slot, slots.length)) {
      int group = slots[slot] - 1;
      if (group < 0 || (group > after && hashes[group] == hash)) {
        return group;
      }
    }
  }

  /**
   * Finds the groups of many keys, one level of indirection at a time. A key that is not the first
   * of its hash code is left {@link #UNKNOWN}. Returns a sum of the prefetch loads.
   */
  @SuppressWarnings("ReferenceEquality") // Rows often share one key object.
  public long findAll(@Nullable Object[] queries, long[] queryHashes, int[] groups, int count) {
    for (int i = 0; i < count; i++) {
      groups[i] = HashSlots.getInitialSlot(queryHashes[i], slots.length);
    }
    long prefetchSum = 0;
    for (int i = 0; i < count; i++) {
      prefetchSum += slots[groups[i]];
    }
    for (int i = 0; i < count; i++) {
      int initialSlot = Math.max(0, slots[groups[i]] - 1);
      prefetchSum +=
          hashes[initialSlot]
              + hashes[Math.max(0, slots[HashSlots.getNextSlot(groups[i], slots.length)] - 1)];
    }
    for (int i = 0; i < count; i++) {
      int slot = groups[i];
      while (slots[slot] != 0 && hashes[slots[slot] - 1] != queryHashes[i]) {
        slot = HashSlots.getNextSlot(slot, slots.length);
      }
      groups[i] = slots[slot] - 1;
    }
    @Nullable Object[] known = new Object[count];
    for (int i = 0; i < count; i++) {
      known[i] = keys[Math.max(0, groups[i])];
    }
    for (int i = 0; i < count; i++) {
      prefetchSum += known[i] != queries[i] && known[i] instanceof String text ? text.length() : 0;
    }
    for (int i = 0; i < count; i++) {
      groups[i] = Objects.equals(queries[i], known[i]) ? groups[i] : UNKNOWN;
    }
    return prefetchSum;
  }

  @Override
  public int lookUp(@Nullable Object key) {
    return find(key, Objects.hashCode(key));
  }

  @Override
  public int intern(@Nullable K key) {
    return intern(key, Objects.hashCode(key));
  }

  /** Like {@link #intern(Object)}, for a key whose hash code is known. */
  public int intern(@Nullable K key, int hash) {
    int group = find(key, hash);
    if (group == UNKNOWN) {
      return append(key, hash);
    }
    recordCollision();
    return group;
  }

  @Override
  public int internFrom(KeyTable<K> other, int group) {
    return intern(other.getKey(group), ((ObjectKeys<K>) other).hashes[group]);
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // Only keys are stored, null ones where K admits it.
  @Override
  public K getKey(int group) {
    return (K) keys[group];
  }

  @Override
  public void truncate(int groups) {
    Arrays.fill(keys, groups, size, null);
    size = groups;
    if (bucketsByHash != null) {
      bucketsByHash.values().forEach(bucket -> bucket.truncate(groups));
    }
    reindex(slots.length);
  }

  @Override
  public ObjectKeys<K> copy() {
    ObjectKeys<K> copy = new ObjectKeys<>();
    copy.size = size;
    copy.keys = Arrays.copyOf(keys, size);
    copy.hashes = Arrays.copyOf(hashes, size);
    copy.slots = slots.clone();
    if (bucketsByHash != null) {
      copy.bucketsByHash = new HashMap<>(bucketsByHash);
      copy.bucketsByHash.replaceAll((_, bucket) -> new CollisionBucket(bucket));
    }
    return copy;
  }

  private int find(@Nullable Object key, int hash) {
    int sameHashCount = 0;
    for (int slot = HashSlots.getInitialSlot(hash, slots.length);
        ;
        slot = HashSlots.getNextSlot(slot, slots.length)) {
      int group = slots[slot] - 1;
      if (group < 0) {
        CollisionBucket bucket =
            bucketsByHash != null && sameHashCount == MAX_KEYS_PER_HASH
                ? bucketsByHash.get(hash)
                : null;
        return bucket == null ? UNKNOWN : bucket.find(key);
      }
      if (hashes[group] == hash) {
        if (Objects.equals(key, keys[group])) {
          return group;
        }
        sameHashCount++;
      }
    }
  }

  private int append(@Nullable K key, int hash) {
    if (size == keys.length) {
      int length = Capacity.growGroupCapacity(size);
      keys = Arrays.copyOf(keys, length);
      hashes = Arrays.copyOf(hashes, length);
    }
    if (!HashSlots.hasCapacity(slots.length, size + 1)) {
      reindex(Math.max(SECOND_LENGTH, HashSlots.computeLength(size)));
    }
    if (!tryAssignSlot(hash, size)) {
      if (bucketsByHash == null) {
        bucketsByHash = new HashMap<>();
      }
      bucketsByHash.computeIfAbsent(hash, _ -> new CollisionBucket()).add(key, size);
    }
    keys[size] = key;
    hashes[size] = hash;
    return size++;
  }

  /** Gives the group a slot, unless its hash has reached its limit of slots. */
  private boolean tryAssignSlot(int hash, int group) {
    int sameHashCount = 0;
    int slot = HashSlots.getInitialSlot(hash, slots.length);
    for (; slots[slot] != 0; slot = HashSlots.getNextSlot(slot, slots.length)) {
      if (hashes[slots[slot] - 1] == hash && ++sameHashCount == MAX_KEYS_PER_HASH) {
        return false;
      }
    }
    slots[slot] = group + 1;
    return true;
  }

  private void recordCollision() {
    if (HashSlots.shouldRehash(slots.length, size, ++collisionCount)) {
      reindex(slots.length * 2);
    }
  }

  /** Inserts groups in their order, so the same ones get slots as before. */
  private void reindex(int length) {
    slots = new int[length];
    collisionCount = 0;
    for (int group = 0; group < size; group++) {
      tryAssignSlot(hashes[group], group);
    }
  }
}
