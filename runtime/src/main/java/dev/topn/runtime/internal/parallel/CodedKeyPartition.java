package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.table.CodedTable;
import dev.topn.runtime.internal.table.DenseThresholds;
import dev.topn.runtime.spi.CandidateBlock;
import dev.topn.runtime.spi.CodedKeySelector;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A partition whose keys have codes. It adds a candidate by its code and score, and never loads it.
 */
final class CodedKeyPartition<T, K extends @Nullable Object> extends Partition<T, K> {
  /** So many blocks of adjacent codes make the partitions about even. */
  private static final int BLOCKS_PER_PARTITION = 32;

  private static final int MAX_BLOCK_BITS = 8;

  private final RankingDefinition<T, K> ranking;
  private final CodedTable<T, K> table;
  private final List<? extends T> rows;
  private final DenseThresholds thresholds;

  /**
   * Codes that differ only in so many low bits share a partition, so that thresholds fill whole
   * cache lines.
   */
  private final int blockBits;

  /** All partitions share {@code thresholds}. Each raises its own, while none reads them. */
  CodedKeyPartition(
      RankingDefinition<T, K> ranking,
      CodedKeySelector<T, K> selector,
      List<? extends T> rows,
      DenseThresholds thresholds,
      long estimatedKeyCount) {
    super(selector);
    this.ranking = ranking;
    this.table = selector.getTable();
    this.rows = rows;
    this.thresholds = thresholds;
    this.blockBits =
        Math.min(
            MAX_BLOCK_BITS,
            Long.numberOfTrailingZeros(
                Long.highestOneBit(estimatedKeyCount / BLOCKS_PER_PARTITION | 1)));
    if (!thresholds.isEmpty()) {
      table.useSharedThresholds(thresholds);
    }
  }

  @Override
  void route(
      int from, int to, List<Partition<T, K>> partitions, List<RoutedCandidates<T>> candidates) {
    CandidateBlock block = new CandidateBlock(CodedKeySelector.BLOCK_SIZE);
    for (int start = from, end; start < to; start = end, block.clear()) {
      end = start + Math.min(to - start, CodedKeySelector.BLOCK_SIZE);
      ranking.filter(rows, start, end, block, thresholds.getValues(), thresholds.getFirstCode());
      for (int index = 0; index < block.size(); index++) {
        long code = block.getCode(index);
        int owner = choosePartition(code >> blockBits, partitions.size());
        if (thresholds.covers(code)
            || ((CodedKeyPartition<T, K>) partitions.get(owner))
                .table.mayBeCompetitive(code, block.getScore(index))) {
          int position = block.getPosition(index);
          candidates.get(owner).add(position, code, block.getScore(index), rows.get(position));
        }
      }
    }
  }

  @Override
  void offer(RoutedCandidates<T> candidates, int from, int to) {
    for (int index = from; index < to; index++) {
      table.addByCode(candidates.codes[index], candidates.scores[index], candidates.getRow(index));
    }
    table.flush();
    // Groups are numbered in arrival order, so only the next one's code has to be looked for.
    CodedKeys<K> keys = table.getKeys();
    for (int index = from; index < to && recordedGroupCount < keys.size(); index++) {
      if (keys.getCode(recordedGroupCount) == candidates.codes[index]) {
        recordNextGroup(candidates.positions[index]);
      }
    }
  }
}
