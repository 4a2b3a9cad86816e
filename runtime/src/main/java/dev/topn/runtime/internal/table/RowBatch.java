package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.support.Branchless;
import dev.topn.runtime.internal.support.RowArrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows that wait to be offered together. Chosen once the tables outgrow the cache, unless the input
 * is sorted by key.
 *
 * <p>Taken singly, a row waits for one cache miss after another: its slot, its key, its threshold,
 * its group's buffer. Here each of those is a loop of its own over the batch, with no branch that
 * depends on a load, so the processor has many misses under way at once. Rows are still offered in
 * input order.
 */
final class RowBatch<T> {
  /** A call that offers fewer rows would not earn back the batch's arrays. */
  static final int MIN_OFFERS = 1 << 12;

  /** About how many keys or retained rows it takes to outgrow a core's own cache. */
  static final int MIN_ENTRIES = 1 << 15;

  static final int CAPACITY = 512;

  /** Each key's code, or its hash code if it is an object. */
  final long[] codes = new long[CAPACITY];

  final long[] scores = new long[CAPACITY];
  final int[] groups = new int[CAPACITY];
  final int[] candidates = new int[CAPACITY];

  /** Replaced at each flush: G1 makes a store of a reference expensive once its array is old. */
  @Nullable Object[] rows = new Object[CAPACITY];

  int size;

  /** Keeps the JIT from dropping loads that are made only to fill the cache. */
  long prefetchSum;

  /** Returns whether the batch is now full. */
  boolean add(long code, long score, T row) {
    codes[size] = code;
    scores[size] = score;
    rows[size] = row;
    return ++size == CAPACITY;
  }

  /**
   * Whether rows come in runs of one key. Those miss no cache, and need their threshold at once.
   */
  boolean hasLongRuns() {
    int repeats = 0;
    for (int i = 1; i < size; i++) {
      repeats += codes[i] == codes[i - 1] ? 1 : 0;
    }
    return repeats > size * 3 / 4;
  }

  /**
   * Lists the rows that have a new key or reach their threshold, and returns how many. A threshold
   * only rises.
   */
  int filter(GroupedTopNBuffer<T> buffer) {
    int left = CodedKeys.listCandidates(groups, size, candidates);
    long[] thresholds = buffer.getThresholds();
    long sum = 0;
    for (int i = 0; i < left; i++) {
      sum += thresholds[Math.max(0, groups[candidates[i]])];
    }
    int candidateCount = 0;
    for (int i = 0; i < left; i++) {
      int index = candidates[i];
      candidates[candidateCount] = index;
      candidateCount +=
          (groups[index] >>> 31)
              | (1 - Branchless.isLess(scores[index], thresholds[Math.max(0, groups[index])]));
    }
    for (int i = 0; i < candidateCount; i++) {
      sum += buffer.prefetch(Math.max(0, groups[candidates[i]]));
    }
    prefetchSum += sum;
    return candidateCount;
  }

  T getRow(int index) {
    return RowArrays.get(rows, index);
  }

  void clear() {
    rows = new Object[CAPACITY];
    size = 0;
  }
}
