package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.keys.PartitionedKeys;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results of several tables with no key in common, read as one without merging them. */
public final class PartitionedView<T, K extends @Nullable Object> implements ResultView<T, K> {
  private final List<ResultView<T, K>> tables;
  private final PartitionedKeys<K> keys;

  public PartitionedView(List<ResultView<T, K>> tables, PartitionedKeys<K> keys) {
    this.tables = new ArrayList<>(tables);
    this.keys = keys;
  }

  private ResultView<T, K> getPartition(int group) {
    return tables.get(keys.getPartition(group));
  }

  @Override
  public int getGroupCount() {
    return keys.size();
  }

  @Override
  public PartitionedKeys<K> getKeys() {
    return keys;
  }

  @Override
  public int sortAndTrim(int group) {
    return getPartition(group).sortAndTrim(keys.getLocalGroup(group));
  }

  @Override
  public T getRow(int group, int index) {
    return getPartition(group).getRow(keys.getLocalGroup(group), index);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return getPartition(group).tiesWithPrevious(keys.getLocalGroup(group), index);
  }

  @Override
  public long getInputRowCount(int group) {
    return getPartition(group).getInputRowCount(keys.getLocalGroup(group));
  }
}
