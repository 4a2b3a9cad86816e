package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.DirectIndex;
import dev.topn.runtime.internal.keys.KeyTable;
import java.util.Arrays;

/**
 * A copy of the thresholds, indexed by code: an uncompetitive row costs one load, and no lookup of
 * its group. The copy may be stale, since a threshold only rises.
 *
 * <p>Chosen while keys have a {@link DirectIndex}, once enough rows have missed it to amortize its
 * cost. A call on a long list may start with them, if a sample of its codes is dense.
 */
public final class DenseThresholds {
  public static final DenseThresholds NONE = new DenseThresholds(0, new long[0]);

  private static final int MIN_MISSES = 16;

  private final long first;
  private final long[] thresholds;

  private DenseThresholds(long first, long[] thresholds) {
    this.first = first;
    this.thresholds = thresholds;
  }

  static boolean shouldCopy(DirectIndex index, int misses) {
    return misses > index.length() / 4 + MIN_MISSES;
  }

  static DenseThresholds copyOf(DirectIndex index, long[] thresholdsByGroup) {
    long[] thresholds = new long[index.length()];
    for (int offset = 0; offset < thresholds.length; offset++) {
      int group = index.getGroupAt(offset);
      thresholds[offset] =
          group == KeyTable.UNKNOWN ? GroupedTopNBuffer.NO_THRESHOLD : thresholdsByGroup[group];
    }
    return new DenseThresholds(index.getFirstCode(), thresholds);
  }

  /**
   * Returns unset thresholds for a range of codes, which several threads may share if each raises
   * its own.
   */
  public static DenseThresholds createUnbounded(long first, int length) {
    long[] thresholds = new long[length];
    Arrays.fill(thresholds, GroupedTopNBuffer.NO_THRESHOLD);
    return new DenseThresholds(first, thresholds);
  }

  public boolean isEmpty() {
    return thresholds.length == 0;
  }

  public long getFirstCode() {
    return first;
  }

  /** Returns the threshold of each code from the first on, for reading. */
  public long[] getValues() {
    return thresholds;
  }

  /**
   * Whether a score reaches its code's threshold, or there is none, for a loop that holds the
   * parts.
   */
  public static boolean reaches(long code, long score, long[] thresholds, long first) {
    return !covers(code - first, thresholds) || score >= thresholds[(int) (code - first)];
  }

  private static boolean covers(long offset, long[] thresholds) {
    return offset >= 0 && offset < thresholds.length;
  }

  public boolean covers(long code) {
    // Sparse codes have no thresholds, and their sign would be mispredicted half the time.
    return !isEmpty() && covers(code - first, thresholds);
  }

  long get(long code) {
    return thresholds[(int) (code - first)];
  }

  void set(long code, long threshold) {
    int offset = (int) (code - first);
    // A needless store would take the cache line from any thread that shares it.
    if (thresholds[offset] != threshold) {
      thresholds[offset] = threshold;
    }
  }
}
