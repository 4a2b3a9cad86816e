package dev.topn.runtime.spi;

import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.table.ForwardingView;
import dev.topn.runtime.internal.table.ResultView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A selector that also counts each group's rows. Its spec keeps at least one row of each. */
public final class RowCountingSelector<T, K extends @Nullable Object>
    extends GenericKeySelector<T, K> {
  private long[] counts = new long[Capacity.INITIAL_GROUPS];

  public RowCountingSelector(RankingDefinition<T, K> ranking, TopNSpec spec) {
    super(ranking, ranking.refineSpec(spec), /* needsGroups= */ true);
  }

  @Override
  public void add(T row) {
    count(offer(checkAndScore(row), row), 1);
  }

  private void count(int group, long rows) {
    if (group == counts.length) {
      counts = Arrays.copyOf(counts, Capacity.growGroupCapacity(group));
    }
    counts[group] += rows;
  }

  @Override
  public TopNSelector<T, K> merge(TopNSelector<T, K> later) {
    int[] targets = mergeGroups(later);
    for (int group = 0; group < targets.length; group++) {
      count(targets[group], ((RowCountingSelector<T, K>) later).counts[group]);
    }
    return this;
  }

  @Override
  public ResultView<T, K> getResultView() {
    return ForwardingView.withInputRowCounts(super.getResultView(), group -> counts[group]);
  }
}
