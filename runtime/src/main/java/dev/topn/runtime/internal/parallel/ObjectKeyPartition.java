package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.table.GroupTable;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.RowCountingSelector;
import dev.topn.runtime.spi.TopNSelector;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The partition for keys that are objects. It reads its rows again to rank them. */
final class ObjectKeyPartition<T, K extends @Nullable Object> extends Partition<T, K> {
  private final RankingDefinition<T, K> ranking;
  private final List<? extends T> rows;

  /** Keeps the JIT from dropping loads that are made only to fill the cache. */
  long prefetchSum;

  ObjectKeyPartition(
      RankingDefinition<T, K> ranking, TopNSelector<T, K> selector, List<? extends T> rows) {
    super(selector);
    this.ranking = ranking;
    this.rows = rows;
  }

  @SuppressWarnings("unchecked")
  @Override
  void route(
      int from, int to, List<Partition<T, K>> partitions, List<RoutedCandidates<T>> candidates) {
    // Arrays save each row a chain of dependent loads.
    GroupTable<T, K>[] tables = (GroupTable<T, K>[]) new GroupTable<?, ?>[partitions.size()];
    GroupedTopNBuffer<T>[] buffers =
        (GroupedTopNBuffer<T>[]) new GroupedTopNBuffer<?>[tables.length];
    Arrays.setAll(tables, owner -> partitions.get(owner).selector.getTable());
    Arrays.setAll(buffers, owner -> partitions.get(owner).selector.getBuffer());
    boolean countsRows = selector instanceof RowCountingSelector<?, ?>;
    for (int position = from; position < to; position++) {
      T row = ranking.checkRow(rows.get(position));
      K key = ranking.key(row);
      int owner = choosePartition(Objects.hashCode(key), tables.length);
      int group = tables[owner].peek(key);
      if (group == KeyTable.UNKNOWN
          || buffers[owner].isCompetitiveReadOnly(group, ranking.computeScore(row), row)
          || (countsRows && !candidates.get(owner).tryCountDropped(group))) {
        candidates.get(owner).add(position, 0, 0, row);
      }
    }
  }

  /** The rows lie far apart, so they are loaded first, with many cache misses under way at once. */
  @Override
  void offer(RoutedCandidates<T> candidates, int from, int to) {
    long sum = 0;
    for (int index = from; index < to; index++) {
      sum += ranking.encodeKey(candidates.getRow(index));
    }
    prefetchSum += sum;
    for (int index = from; index < to; index++) {
      selector.add(candidates.getRow(index));
    }
    // Groups are numbered in input order, so only the next group's key is searched for.
    ResultView<T, K> view = selector.getResultView();
    for (int index = from; recordedGroupCount < view.getGroupCount(); ) {
      K key = view.getKeys().getKey(recordedGroupCount);
      while (index < to - 1 && !Objects.equals(ranking.key(candidates.getRow(index)), key)) {
        index++;
      }
      recordNextGroup(candidates.positions[index]);
    }
  }
}
