package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.parallel.KeyStatistics;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses how a call runs. The architecture page gives what each strategy gains. */
final class ExecutionPlanner {
  /** Up to this n, comparing a row with each retained one is the fastest way. */
  private static final int MAX_SMALL_N = UngroupedTopN.SLOTS;

  /** Where each step of an insertion sort may call a comparator, it is faster only up to this n. */
  private static final int MAX_SORTED_N_WITH_COMPARATOR = 16;

  private static final int MIN_REVERSE_SCAN_ROWS = 1 << 16;
  private static final int MIN_REVERSE_SCAN_ROWS_PER_RESULT_ROW = 8;

  /** Fewer take about as long as waking a thread. */
  private static final int MIN_PARALLEL_ROWS = 1 << 17;

  private ExecutionPlanner() {}

  /**
   * Depends only on its arguments, and changes none. It may read a sample of a large array list.
   *
   * @param rows ignored for a {@link InputKind#STREAM}
   */
  static <T> ExecutionStrategy chooseStrategy(
      RankingDefinition<T, ?> ranking,
      TopNSpec spec,
      InputKind kind,
      Iterable<? extends T> rows,
      int threadCount) {
    if (kind == InputKind.STREAM) {
      return chooseForStream(ranking, spec);
    }
    if (kind != InputKind.ITERABLE && (kind.isMaterialized() || !ranking.rowsMayChange())) {
      int rowCount = ((Collection<?>) rows).size();
      ExecutionStrategy small = chooseForSmallInput(ranking, spec, rowCount);
      if (small != null) {
        return small;
      }
      if (kind == InputKind.ARRAY_LIST
          && rowCount >= MIN_REVERSE_SCAN_ROWS
          && benefitsFromReverseScan(ranking, spec, (List<? extends T>) rows)) {
        return ExecutionStrategy.REVERSE_SCAN;
      }
      if (ranking.isParallel()
          && kind.isArrayBacked()
          && rowCount >= MIN_PARALLEL_ROWS
          && threadCount > 1) {
        return ExecutionStrategy.PARALLEL_SCAN;
      }
    }
    return fitsUngrouped(ranking, spec)
        ? ExecutionStrategy.UNGROUPED
        : ExecutionStrategy.GROUP_TABLE;
  }

  private static ExecutionStrategy chooseForStream(RankingDefinition<?, ?> ranking, TopNSpec spec) {
    if (!spec.incremental() && fitsUngrouped(ranking, spec)) {
      return ExecutionStrategy.UNGROUPED;
    }
    // An ungrouped collector often follows groupingBy, where each of many would buffer its rows.
    if (!ranking.hasKey() || ranking.rowsMayChange() || spec.countsRows()) {
      return ExecutionStrategy.GROUP_TABLE;
    }
    // Moving to a table hashes the keys again, so in an accumulator they must be unable to throw.
    if (spec.n() == 1
        && spec.hasFixedSize()
        && ranking.retainsRowsAsGiven()
        && spec.mayDeferKeys(ranking)) {
      return ExecutionStrategy.SMALL_STREAM_TOP_1;
    }
    return !spec.incremental() && chooseForSmallInput(ranking, spec, SmallStream.MAX_ROWS) != null
        ? ExecutionStrategy.BUFFERED_STREAM_PREFIX
        : ExecutionStrategy.GROUP_TABLE;
  }

  /** Returns null if so many rows need a general strategy. */
  static @Nullable ExecutionStrategy chooseForSmallInput(
      RankingDefinition<?, ?> ranking, TopNSpec spec, int rowCount) {
    if (spec.n() == 0
        || !spec.hasFixedSize()
        || ranking.getCopier() != null
        || fitsUngrouped(ranking, spec)) {
      return null;
    }
    if (spec.n() <= MAX_SMALL_N && !spec.countsRows()) {
      return rowCount <= SmallInputTopN.MAX_ROWS ? ExecutionStrategy.SMALL_INPUT_TOP_N : null;
    }
    return rowCount <= SmallInputSort.MAX_ROWS
            && !ranking.isDistinct()
            && (ranking.isScoreExact() || spec.n() <= MAX_SORTED_N_WITH_COMPARATOR)
        ? ExecutionStrategy.SMALL_INPUT_SORT
        : null;
  }

  private static boolean fitsUngrouped(RankingDefinition<?, ?> ranking, TopNSpec spec) {
    return !ranking.hasKey()
        && spec.n() >= 1
        && spec.n() <= MAX_SMALL_N
        && spec.hasFixedSize()
        && !spec.countsRows()
        && ranking.retainsRowsAsGiven();
  }

  private static <T> boolean benefitsFromReverseScan(
      RankingDefinition<T, ?> ranking, TopNSpec spec, List<? extends T> rows) {
    return spec.n() > 1
        && spec.hasFixedSize()
        && !spec.countsRows()
        && ranking.getCopier() == null
        && ReverseScan.isAscending(ranking, rows)
        && KeyStatistics.sample(ranking, rows).getEstimatedKeyCount() * spec.n()
            < rows.size() / MIN_REVERSE_SCAN_ROWS_PER_RESULT_ROW;
  }
}
