package dev.topn.spark.internal.execution;

import java.io.Serializable;

/** What the tasks of a {@link PartialTopNExec} need. */
public record PartialTopNFactory(
    RowReader.Factory readerFactory,
    ShuffleColumns shuffleColumns,
    int n,
    TopNSettings.MemoryLimit memoryLimit,
    TopNMetrics metrics)
    implements Serializable {

  /** Generated code calls this. */
  public PartialTopN createTask(int partitionIndex) {
    return new PartialTopN(
        readerFactory.get(), shuffleColumns, n, memoryLimit.getBytes(), metrics, partitionIndex);
  }
}
