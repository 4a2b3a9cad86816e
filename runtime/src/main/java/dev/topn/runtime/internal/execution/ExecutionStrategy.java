package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.parallel.ParallelScan;

/** The ways to run a call. All give the same result. */
enum ExecutionStrategy {
  /** A key table and a top-N buffer, for any input. */
  GROUP_TABLE,

  /** See {@link SmallInputTopN}. */
  SMALL_INPUT_TOP_N,

  /** See {@link SmallInputSort}. */
  SMALL_INPUT_SORT,

  /** See {@link UngroupedTopN}. */
  UNGROUPED,

  /** See {@link ReverseScan}. */
  REVERSE_SCAN,

  /** See {@link ParallelScan}. */
  PARALLEL_SCAN,

  /** See {@link SmallStreamTop1}. */
  SMALL_STREAM_TOP_1,

  /** See {@link BufferedStreamPrefix}. */
  BUFFERED_STREAM_PREFIX
}
