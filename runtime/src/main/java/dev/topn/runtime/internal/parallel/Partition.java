package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.TopNSelector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The groups that one task owns in a {@link ParallelScan}. */
abstract class Partition<T, K extends @Nullable Object> {
  /** Few enough for their rows to stay in the cache between two passes. */
  private static final int CHUNK_SIZE = 512;

  final TopNSelector<T, K> selector;

  /** The index in the list of each group's first row. */
  private int[] firstPositions = new int[CHUNK_SIZE];

  /** How many groups have that recorded. */
  int recordedGroupCount;

  Partition(TopNSelector<T, K> selector) {
    this.selector = selector;
  }

  /**
   * Appends each competitive row of a range to the candidates of the partition that owns its key.
   * It changes no partition, so any thread may call it while none is adding candidates.
   */
  abstract void route(
      int from, int to, List<Partition<T, K>> partitions, List<RoutedCandidates<T>> candidates);

  /** Adds some of the candidates, and records those that start a group. */
  abstract void offer(RoutedCandidates<T> candidates, int from, int to);

  static int choosePartition(long hash, int partitionCount) {
    return (int) ((((hash * 0x9E3779B97F4A7C15L) >>> 32) * partitionCount) >>> 32);
  }

  final void offer(RoutedCandidates<T> candidates) {
    for (int from = 0; from < candidates.size; from += CHUNK_SIZE) {
      offer(candidates, from, Math.min(candidates.size, from + CHUNK_SIZE));
    }
    candidates.size = 0;
  }

  final void recordNextGroup(int position) {
    if (recordedGroupCount == firstPositions.length) {
      firstPositions = Arrays.copyOf(firstPositions, recordedGroupCount * 2);
    }
    firstPositions[recordedGroupCount++] = position;
  }

  final ResultView<T, K> finish() {
    ResultView<T, K> view = selector.getResultView();
    view.sortAndTrimAll();
    return view;
  }

  final int[] getFirstPositions() {
    return Arrays.copyOf(firstPositions, recordedGroupCount);
  }
}
