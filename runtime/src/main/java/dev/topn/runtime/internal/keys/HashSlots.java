package dev.topn.runtime.internal.keys;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The hashing and sizing of the open-addressed key tables. A table's length is a power of two, and
 * it is probed linearly.
 *
 * <p>A key that is not in its initial slot costs a mispredicted branch, which is more expensive
 * than hashing. A sparse table avoids that but makes small calls slow. So a table starts half full,
 * and is rehashed to a lower load factor only once it has seen as many such collisions as a rebuild
 * would cost.
 */
final class HashSlots {
  static final int INITIAL_LENGTH = 16;

  /** Past this length, a lower load factor loses more in cache misses than it gains. */
  private static final int MAX_SPARSE_LENGTH = 1 << 16;

  /** Unknown to whoever chooses the keys. No result depends on it. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private HashSlots() {}

  /** Returns the first slot to try. One multiplication alone clusters on some strides. */
  static int getInitialSlot(long hash, int length) {
    return getInitialSlot(hash, length, SEED);
  }

  static int getInitialSlot(long hash, int length, long seed) {
    if (length == INITIAL_LENGTH) {
      // Eight keys cannot do harm, and a small call feels the multiplications.
      int folded = Long.hashCode(hash);
      return (folded ^ (folded >>> 16)) & (INITIAL_LENGTH - 1);
    }
    long mixed = (hash ^ seed) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return (int) (mixed >>> 34) & (length - 1);
  }

  static int getNextSlot(int slot, int length) {
    return (slot + 1) & (length - 1);
  }

  static boolean hasCapacity(int length, int groups) {
    return groups <= length / 2;
  }

  /** Returns a length with capacity for more than this many groups. */
  static int computeLength(int groups) {
    return Math.max(INITIAL_LENGTH, Integer.highestOneBit(groups) * 4);
  }

  static boolean shouldRehash(int length, int groups, int collisionCount) {
    return collisionCount > length
        && length < MAX_SPARSE_LENGTH
        && (length < 1024 || length / 16 < groups);
  }
}
