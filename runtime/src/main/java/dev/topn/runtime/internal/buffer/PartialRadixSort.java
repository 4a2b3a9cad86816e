package dev.topn.runtime.internal.buffer;

import java.util.Arrays;

/**
 * A stable radix sort on the leading bits in which scores differ, greatest first. Two passes
 * without a comparison leave only short runs unsorted, unless the scores cluster. Chosen from
 * {@link #MIN_ROWS} on, where it saves {@code rank} about a third of its time.
 */
final class PartialRadixSort {
  static final int MIN_ROWS = 64;

  /** The counters of a digit this wide stay in a core's nearest cache. */
  private static final int MAX_DIGIT_BITS = 11;

  private int[] starts = {};
  private long max;
  private int shift;

  /** Sorts a range of scores and their indexes. The spare arrays are scratch. */
  void sort(
      long[] scores, int[] indexes, long[] spareScores, int[] spareIndexes, int from, int to) {
    long min = scores[from];
    max = min;
    for (int index = from; index < to; index++) {
      min = Math.min(min, scores[index]);
      max = Math.max(max, scores[index]);
    }
    int digitBits = Math.min(MAX_DIGIT_BITS, countBits(to - from));
    shift = Math.max(0, countBits(max - min) - 2 * digitBits);
    if (starts.length < 1 << digitBits) {
      starts = new int[1 << digitBits];
    }
    if (min != max) {
      distribute(scores, indexes, spareScores, spareIndexes, from, to, shift, digitBits);
      distribute(
          spareScores, spareIndexes, scores, indexes, from, to, shift + digitBits, digitBits);
    }
  }

  /** Whether the last sort treated these scores as equal. */
  boolean areInSameRun(long score, long other) {
    return (max - score) >>> shift == (max - other) >>> shift;
  }

  private void distribute(
      long[] scores,
      int[] indexes,
      long[] targetScores,
      int[] targetIndexes,
      int from,
      int to,
      int lowestBit,
      int digitBits) {
    int mask = (1 << digitBits) - 1;
    Arrays.fill(starts, 0, mask + 1, 0);
    for (int index = from; index < to; index++) {
      starts[(int) ((max - scores[index]) >>> lowestBit) & mask]++;
    }
    for (int digit = 0, start = from; digit <= mask; digit++) {
      int count = starts[digit];
      starts[digit] = start;
      start += count;
    }
    for (int index = from; index < to; index++) {
      int target = starts[(int) ((max - scores[index]) >>> lowestBit) & mask]++;
      targetScores[target] = scores[index];
      targetIndexes[target] = indexes[index];
    }
  }

  private static int countBits(long unsigned) {
    return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
  }
}
