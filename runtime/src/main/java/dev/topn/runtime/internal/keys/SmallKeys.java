package dev.topn.runtime.internal.keys;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a call on at most {@link #MAX_KEYS} rows. Slots are bytes, so there can be many more
 * of them than keys, and a search seldom takes the mispredicted second step. With so few keys, none
 * is hostile.
 */
public final class SmallKeys<K extends @Nullable Object> implements KeyIndex<K> {
  public static final int MAX_KEYS = 255;

  /** A group plus one, or 0. */
  private byte[] slots;

  /** Leaves as many bits of a hash as number the slots. */
  private int shift;

  private @Nullable Object[] keys;
  private int size;

  /**
   * {@code rows} is how many rows are known to come, and {@code capacity} the initial capacity in
   * keys.
   */
  public SmallKeys(int rows, int capacity) {
    allocateSlots(rows);
    this.keys = new Object[capacity];
  }

  private SmallKeys(SmallKeys<K> original) {
    this.slots = original.slots.clone();
    this.shift = original.shift;
    this.keys = original.keys.clone();
    this.size = original.size;
  }

  public SmallKeys<K> copy() {
    return new SmallKeys<>(this);
  }

  private void allocateSlots(int maxKeyCount) {
    slots = new byte[Integer.highestOneBit(maxKeyCount | 16) * 4];
    shift = Integer.numberOfLeadingZeros(slots.length - 1);
  }

  public int size() {
    return size;
  }

  /** Returns the key's group, which is new if the key is. */
  public int intern(@Nullable K key) {
    int result = find(key);
    return result >= 0 ? result : add(key, result);
  }

  /** Adds a key for which {@link #find} has just returned {@code miss}, and returns its group. */
  public int add(@Nullable K key, int miss) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, size * 4);
    }
    keys[size] = key;
    slots[~miss] = (byte) ++size;
    if (size > slots.length / 2) {
      rehash();
    }
    return size - 1;
  }

  private void rehash() {
    allocateSlots(MAX_KEYS);
    for (int group = 0; group < size; group++) {
      int probe = getInitialSlot(keys[group]);
      while (slots[probe] != 0) {
        probe = getNextSlot(probe);
      }
      slots[probe] = (byte) (group + 1);
    }
  }

  private int getInitialSlot(@Nullable Object key) {
    return (Objects.hashCode(key) * 0x9E3779B9) >>> shift;
  }

  /** Stepping by a mask keeps the JIT from unrolling a loop that seldom turns. */
  private int getNextSlot(int probe) {
    return (probe + 1) & (slots.length - 1);
  }

  @Override
  public int lookUp(@Nullable Object key) {
    return Math.max(KeyTable.UNKNOWN, find(key));
  }

  /** Returns the key's group, or else the complement of the free slot where it would go. */
  @SuppressWarnings("ReferenceEquality") // Rows often share one key object.
  public int find(@Nullable Object key) {
    for (int probe = getInitialSlot(key); ; probe = getNextSlot(probe)) {
      int group = Byte.toUnsignedInt(slots[probe]) - 1;
      if (group < 0) {
        return ~probe;
      }
      Object known = keys[group];
      if (known == key || (key != null && key.equals(known))) {
        return group;
      }
    }
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // Only keys are stored, null ones where K admits it.
  @Override
  public K getKey(int group) {
    return (K) keys[group];
  }
}
