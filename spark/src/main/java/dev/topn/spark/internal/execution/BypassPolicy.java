package dev.topn.spark.internal.execution;

import org.apache.spark.unsafe.hash.Murmur3_x86_32;

/**
 * Decides how large the partial table may grow, and when rows bypass it. It depends only on counts,
 * so a retried task decides alike.
 *
 * <p>A table grows while it removes enough rows. One that does not yet, since its groups are still
 * filling, may grow to its predicted final size. Otherwise it is flushed, many times as many rows
 * bypass it, and another trial starts.
 */
final class BypassPolicy {
  private static final long FIRST_CAPACITY_BYTES = 8 << 20;

  /**
   * The most that the first trial risks on a table that has not paid off. Each later one doubles
   * it.
   */
  private static final long FIRST_TRIAL_BYTES = 48 << 20;

  private static final int BYPASSED_ROWS_PER_TRIAL_ROW = 32;
  private static final int MIN_REPEATS_FOR_PREDICTION = 16;
  private static final int RECENT_KEY_SLOTS = 2048;

  private final int n;
  private final long limitBytes;
  private final boolean feedsShuffle;
  private final int[] recentKeyHashes = new int[RECENT_KEY_SLOTS];
  private long capacityBytes;
  private long trialBytes = FIRST_TRIAL_BYTES;
  private boolean hasPredicted;

  /** The count of input rows after which the trial starts. Earlier rows bypass the table. */
  private long trialStart;

  /**
   * Creates the policy of one task.
   *
   * @param feedsShuffle whether a removed row saves its shuffle, and not only its share of a sort
   */
  BypassPolicy(int n, long limitBytes, boolean feedsShuffle) {
    this.n = n;
    this.limitBytes = limitBytes;
    this.feedsShuffle = feedsShuffle;
    this.capacityBytes = Math.min(limitBytes, FIRST_CAPACITY_BYTES);
  }

  long getCapacityBytes() {
    return capacityBytes;
  }

  /** Whether the latest of {@code rowCount} input rows bypasses the table. */
  boolean isBypassing(long rowCount) {
    return rowCount <= trialStart;
  }

  /** Raises the capacity of a full table, and returns false if it should be flushed instead. */
  boolean tryGrow(long rowCount, int groupCount, long retainedRowCount, long bytes) {
    if (isBypassing(rowCount)) {
      return false;
    }
    long trialRowCount = rowCount - trialStart;
    long requestedBytes = 0;
    if (removesEnough(trialRowCount, retainedRowCount)) {
      requestedBytes = 2 * capacityBytes;
    } else if (!hasPredicted) {
      hasPredicted = true;
      requestedBytes =
          predictCapacity(trialRowCount, groupCount, (double) bytes / retainedRowCount);
    }
    long previousBytes = capacityBytes;
    capacityBytes = Math.clamp(requestedBytes, previousBytes, limitBytes);
    return capacityBytes > previousBytes;
  }

  /**
   * Below these fractions, retaining rows was measured to cost more than removing the rest saves.
   */
  private boolean removesEnough(long rowCount, long retainedRowCount) {
    return rowCount - retainedRowCount >= rowCount * (feedsShuffle ? 1.0 / 3 : 0.6);
  }

  /** Returns twice the size at which every group has n rows, or 0 if that is not worth trying. */
  private long predictCapacity(long rowCount, int groupCount, double bytesPerRow) {
    long repeatCount = rowCount - groupCount;
    if (repeatCount < MIN_REPEATS_FOR_PREDICTION) {
      // The keys may be distinct, or repeat in a cycle.
      return trialBytes;
    }
    // This is exact for uniform keys both when few of them have repeated and when nearly all have.
    double keyCount = groupCount * (1 + (double) rowCount / repeatCount) / 2;
    double finalBytes = keyCount * n * bytesPerRow;
    return finalBytes <= (feedsShuffle ? limitBytes : Math.min(limitBytes, trialBytes))
        ? (long) (2 * finalBytes)
        : 0;
  }

  void recordFlush(long rowCount, int flushedRowCount) {
    if (isBypassing(rowCount)) {
      return;
    }
    long trialRowCount = rowCount - trialStart;
    trialStart = rowCount;
    hasPredicted = false;
    if (!removesEnough(trialRowCount, flushedRowCount)) {
      trialStart += trialRowCount * BYPASSED_ROWS_PER_TRIAL_ROW;
      capacityBytes = Math.min(limitBytes, FIRST_CAPACITY_BYTES);
      trialBytes = Math.min(limitBytes, 2 * trialBytes);
    }
  }

  /** Records a key, and returns whether it occurred shortly before, as a hot key does. */
  boolean recordKey(int hash) {
    int slot = Math.floorMod(Murmur3_x86_32.hashInt(hash, 0), RECENT_KEY_SLOTS);
    boolean isRecent = recentKeyHashes[slot] == hash;
    recentKeyHashes[slot] = hash;
    return isRecent;
  }
}
