package dev.topn.runtime.internal.keys;

/**
 * Open addressing over codes: expected constant time for each row on any keys, since the hash is
 * seeded. Chosen when the codes are too sparse for a {@link DirectIndex}.
 *
 * <p>A slot holds the code, its group, and a rounded copy of that group's threshold, which may lag.
 * So an uncompetitive row of a large table costs one cache miss and not three.
 */
final class HashedIndex extends CodeIndex {
  private static final long NO_THRESHOLD =
      (long) Float.floatToRawIntBits(Float.NEGATIVE_INFINITY) << 32;

  /**
   * Two for each slot: the code; then the threshold as a float, above the group plus one or 0 if it
   * is free.
   */
  private final long[] entries;

  HashedIndex(int length) {
    this.entries = new long[2 * length];
  }

  int length() {
    return entries.length >> 1;
  }

  @Override
  int peek(long code) {
    int slot = HashSlots.getInitialSlot(code, length());
    return entries[2 * slot] == code ? getGroupAt(slot) : KeyTable.UNKNOWN;
  }

  @Override
  int find(long code) {
    return getGroupAt(findSlot(code, HashSlots.getInitialSlot(code, length())));
  }

  private int findSlot(long code, int initialSlot) {
    int slot = initialSlot;
    while (entries[2 * slot] != code && getGroupAt(slot) != KeyTable.UNKNOWN) {
      slot = HashSlots.getNextSlot(slot, length());
    }
    return slot;
  }

  private int getGroupAt(int slot) {
    return (int) entries[2 * slot + 1] - 1;
  }

  /** See {@link CodedKeys#findAll}. */
  long findAll(long[] queries, long[] scores, int[] groups, int count) {
    for (int i = 0; i < count; i++) {
      groups[i] = HashSlots.getInitialSlot(queries[i], length());
    }
    long prefetchSum = 0;
    for (int i = 0; i < count; i++) {
      // A search may go on into the next cache line.
      prefetchSum += entries[2 * groups[i]] + entries[(2 * groups[i] + 5) & (entries.length - 1)];
    }
    for (int i = 0; i < count; i++) {
      int slot = findSlot(queries[i], groups[i]);
      int group = getGroupAt(slot);
      float threshold = Float.intBitsToFloat((int) (entries[2 * slot + 1] >>> 32));
      int excludedMask = (Float.floatToRawIntBits((float) scores[i] - threshold) & ~group) >> 31;
      groups[i] = group ^ ((group ^ CodedKeys.EXCLUDED) & excludedMask);
    }
    return prefetchSum;
  }

  void recordThreshold(long code, long threshold) {
    int index = 2 * findSlot(code, HashSlots.getInitialSlot(code, length())) + 1;
    entries[index] = (long) Float.floatToRawIntBits((float) threshold) << 32 | (int) entries[index];
  }

  @Override
  boolean put(long code, int group) {
    if (!HashSlots.hasCapacity(length(), group + 1)) {
      return false;
    }
    store(code, NO_THRESHOLD | (group + 1));
    return true;
  }

  private void store(long code, long thresholdAndGroup) {
    int slot = findSlot(code, HashSlots.getInitialSlot(code, length()));
    entries[2 * slot] = code;
    entries[2 * slot + 1] = thresholdAndGroup;
  }

  /** Returns a longer index of the same codes. Going by slot reads and writes memory in order. */
  HashedIndex createGrownCopy(int length) {
    HashedIndex grown = new HashedIndex(length);
    for (int slot = 0; slot < length(); slot++) {
      if (getGroupAt(slot) != KeyTable.UNKNOWN) {
        grown.store(entries[2 * slot], entries[2 * slot + 1]);
      }
    }
    return grown;
  }

  @Override
  CodeIndex createCompactCopy(long[] byGroup) {
    int[] slots = new int[length()];
    for (int slot = 0; slot < slots.length; slot++) {
      slots[slot] = getGroupAt(slot) + 1;
    }
    return new CompactCodeIndex(slots, byGroup);
  }

  /**
   * Loads the slots of some codes, with many cache misses under way at once, and returns a sum of
   * them.
   */
  long prefetch(long[] codes, int from, int to) {
    long prefetchSum = 0;
    for (int index = from; index < to; index++) {
      prefetchSum += entries[2 * HashSlots.getInitialSlot(codes[index], length())];
    }
    return prefetchSum;
  }
}
