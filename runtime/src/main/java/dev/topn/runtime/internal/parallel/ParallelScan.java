package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.keys.PartitionedKeys;
import dev.topn.runtime.internal.table.DenseThresholds;
import dev.topn.runtime.internal.table.ForwardingView;
import dev.topn.runtime.internal.table.PartitionedView;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.CodedKeySelector;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.RowCountingSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list call on several threads, with the groups partitioned by key.
 *
 * <p>It takes the list in rounds of two phases. First, tasks read ranges of it, drop each row that
 * is below its group's threshold, and route the rest. Then each partition adds its candidates, in
 * list order. No table is read while it is written, so there is no lock, and no merge.
 *
 * <p>A table for each range would need no rounds, but each would have to find the same thresholds
 * and hold every key, which gains nothing where groups are many.
 */
public final class ParallelScan<T, K extends @Nullable Object> {

  public static final int THREAD_COUNT =
      Math.min(
          Runtime.getRuntime().availableProcessors(), ForkJoinPool.getCommonPoolParallelism() + 1);

  /** Several for each thread, so that one which starts late reads fewer. */
  private static final int RANGE_COUNT = 4 * THREAD_COUNT;

  private static final int MIN_ROUND_SIZE = 1 << 15;

  /** About so many are still in the cache when their partitions add them. */
  private static final long MAX_CANDIDATES_PER_ROUND = (long) THREAD_COUNT << 15;

  private final List<? extends T> rows;
  private final List<Partition<T, K>> partitions;

  /** For each range of a round, the candidates of each partition. */
  private final List<List<RoutedCandidates<T>>> candidates =
      Stream.generate(() -> Stream.generate(RoutedCandidates<T>::new).limit(THREAD_COUNT).toList())
          .limit(RANGE_COUNT)
          .toList();

  private ParallelScan(List<? extends T> rows, Supplier<Partition<T, K>> createPartition) {
    this.rows = rows;
    // Each is created by its own task, so that they do not share cache lines.
    this.partitions = ForkJoinTasks.computeAll(THREAD_COUNT, _ -> createPartition.get());
  }

  /** {@code rows} must be safe for several threads to read. */
  public static <T, K extends @Nullable Object> ResultView<T, K> execute(
      RankingDefinition<T, K> parallelRanking, TopNSpec spec, List<? extends T> rows) {
    RankingDefinition<T, K> ranking = parallelRanking.withoutParallel();
    if (spec.countsRows()) {
      return executeWithCounts(ranking, spec, rows);
    }
    if (!ranking.hasFilter()) {
      return new ParallelScan<T, K>(
              rows, () -> new ObjectKeyPartition<>(ranking, ranking.createSelector(spec), rows))
          .runRounds();
    }
    KeyStatistics sample = KeyStatistics.sample(ranking, rows);
    DenseThresholds thresholds = sample.createDenseThresholds();
    return new ParallelScan<T, K>(
            rows,
            () ->
                new CodedKeyPartition<>(
                    ranking,
                    (CodedKeySelector<T, K>) ranking.createSelector(spec),
                    rows,
                    thresholds,
                    sample.getEstimatedKeyCount() / THREAD_COUNT))
        .runRounds();
  }

  private static <T, K extends @Nullable Object> ResultView<T, K> executeWithCounts(
      RankingDefinition<T, K> ranking, TopNSpec spec, List<? extends T> rows) {
    ParallelScan<T, K> scan =
        new ParallelScan<>(
            rows,
            () ->
                new ObjectKeyPartition<>(ranking, new RowCountingSelector<>(ranking, spec), rows));
    PartitionedView<T, K> result = scan.runRounds();
    return ForwardingView.withInputRowCounts(
        result,
        group -> {
          long count = result.getInputRowCount(group);
          for (List<RoutedCandidates<T>> range : scan.candidates) {
            count +=
                range
                    .get(result.getKeys().getPartition(group))
                    .getDroppedCount(result.getKeys().getLocalGroup(group));
          }
          return count;
        });
  }

  private PartitionedView<T, K> runRounds() {
    for (int done = 0, roundSize = MIN_ROUND_SIZE; done < rows.size(); ) {
      int from = done;
      int count = Math.min(rows.size() - from, roundSize);
      ForkJoinTasks.invokeAll(
          RANGE_COUNT,
          range ->
              partitions
                  .getFirst()
                  .route(
                      from + getRangeStart(count, range),
                      from + getRangeStart(count, range + 1),
                      partitions,
                      candidates.get(range)));
      done += count;
      roundSize = chooseRoundSize(done, count);
      ForkJoinTasks.invokeAll(
          THREAD_COUNT,
          partition ->
              candidates.forEach(range -> partitions.get(partition).offer(range.get(partition))));
    }
    List<ResultView<T, K>> tables =
        ForkJoinTasks.computeAll(THREAD_COUNT, partition -> partitions.get(partition).finish());
    return new PartitionedView<>(
        tables,
        new PartitionedKeys<>(
            ForkJoinTasks.computeAll(
                THREAD_COUNT, partition -> tables.get(partition).getKeys().compactForResult()),
            partitions.stream().map(Partition::getFirstPositions).toArray(int[][]::new)));
  }

  /**
   * Thresholds are as old as the round, so it is no longer than all before it. Within that it is
   * long, since each round wakes the threads twice.
   */
  private int chooseRoundSize(int done, int lastRoundSize) {
    long candidateCount = 1;
    for (List<RoutedCandidates<T>> range : candidates) {
      for (RoutedCandidates<T> routed : range) {
        candidateCount += routed.size;
      }
    }
    return (int)
        Math.max(
            MIN_ROUND_SIZE,
            Math.min(done / 2, lastRoundSize * MAX_CANDIDATES_PER_ROUND / candidateCount));
  }

  private static int getRangeStart(int rowCount, int range) {
    return (int) ((long) rowCount * range / RANGE_COUNT);
  }
}
