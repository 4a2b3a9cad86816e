package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.SingleGroupKeys;
import dev.topn.runtime.internal.table.GroupTable;
import org.jspecify.annotations.Nullable;

/** A selector in which all rows form one group. */
public abstract class UngroupedSelector<T> extends TopNSelector<T, @Nullable Void> {
  private final SingleGroupKeys keys = new SingleGroupKeys();
  private final GroupTable<T, @Nullable Void> table;

  protected UngroupedSelector(RankingDefinition<T, @Nullable Void> ranking, TopNSpec spec) {
    super(ranking, spec, 1);
    this.table = new GroupTable<>(keys, buffer);
  }

  /** Returns the one group, or {@link #UNKNOWN} before the first row. */
  protected final int findGroup() {
    return keys.size() - 1;
  }

  @Override
  public final GroupTable<T, @Nullable Void> getTable() {
    return table;
  }
}
