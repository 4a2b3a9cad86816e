package dev.topn.runtime.internal.keys;

/**
 * The codes of a {@link HashedIndex}, for a result to keep. Its slots are that one's without their
 * codes and thresholds, so it takes a quarter of the memory, and is made in one pass with no
 * hashing.
 */
final class CompactCodeIndex extends CodeIndex {
  /** A group plus one, or 0. */
  private final int[] slots;

  private final long[] codes;

  CompactCodeIndex(int[] slots, long[] codes) {
    this.slots = slots;
    this.codes = codes;
  }

  @Override
  int peek(long code) {
    return find(code);
  }

  @Override
  int find(long code) {
    int slot = HashSlots.getInitialSlot(code, slots.length);
    while (slots[slot] != 0 && codes[slots[slot] - 1] != code) {
      slot = HashSlots.getNextSlot(slot, slots.length);
    }
    return slots[slot] - 1;
  }

  @Override
  boolean put(long code, int group) {
    return false;
  }

  @Override
  CodeIndex createCompactCopy(long[] byGroup) {
    return this;
  }
}
