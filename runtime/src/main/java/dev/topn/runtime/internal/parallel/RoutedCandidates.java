package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.support.RowArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The candidates that one task has read, and routes to one partition. */
final class RoutedCandidates<T> {
  /** Each range has its own counts, so their memory is limited. */
  private static final int MAX_COUNTED_GROUPS = 1 << 16;

  int[] positions = {};
  long[] codes = {};
  long[] scores = {};
  int size;

  private @Nullable Object[] rows = {};
  private int[] droppedCounts = {};

  void add(int position, long code, long score, T row) {
    if (size == positions.length) {
      grow();
    }
    positions[size] = position;
    codes[size] = code;
    scores[size] = score;
    rows[size++] = row;
  }

  T getRow(int index) {
    return RowArrays.get(rows, index);
  }

  /** Counts a row that is not competitive. Returns false if its partition must count it. */
  boolean tryCountDropped(int group) {
    if (group >= droppedCounts.length) {
      if (group >= MAX_COUNTED_GROUPS) {
        return false;
      }
      droppedCounts = Arrays.copyOf(droppedCounts, Math.min(MAX_COUNTED_GROUPS, 2 * group + 64));
    }
    droppedCounts[group]++;
    return true;
  }

  int getDroppedCount(int group) {
    return group < droppedCounts.length ? droppedCounts[group] : 0;
  }

  private void grow() {
    positions = Arrays.copyOf(positions, Math.max(64, 2 * size));
    codes = Arrays.copyOf(codes, positions.length);
    scores = Arrays.copyOf(scores, positions.length);
    rows = Arrays.copyOf(rows, positions.length);
  }
}
