package dev.topn.runtime.internal.buffer;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One group's candidates: first those already sorted, best first, then newer ones in input order.
 */
final class CandidateArray {
  long[] scores;
  @Nullable Object[] rows;
  int size;
  int sortedCount;

  /** Whether the sorted rows fill the group, so that the last of them sets its threshold. */
  boolean full;

  /** Under {@code RANK}, how many rows of a full buffer beat the last sorted one. */
  int aboveBoundaryCount;

  CandidateArray(int capacity) {
    scores = new long[capacity];
    rows = new Object[capacity];
  }

  void append(long score, @Nullable Object row) {
    scores[size] = score;
    rows[size++] = row;
  }

  void truncate(int newSize) {
    Arrays.fill(rows, newSize, size, null);
    size = newSize;
  }

  void resize(int capacity) {
    scores = Arrays.copyOf(scores, capacity);
    rows = Arrays.copyOf(rows, capacity);
  }
}
