package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.table.GroupTable;
import dev.topn.runtime.internal.table.ObjectTable;
import org.jspecify.annotations.Nullable;

/** A selector whose keys are objects, composite ones among them. */
public abstract class ObjectKeySelector<T, K extends @Nullable Object> extends TopNSelector<T, K> {
  private final ObjectKeys<K> keys;
  private final ObjectTable<T, K> table;

  protected ObjectKeySelector(RankingDefinition<T, K> ranking, TopNSpec spec) {
    super(ranking, spec, Capacity.INITIAL_GROUPS);
    this.keys = new ObjectKeys<>();
    this.table = new ObjectTable<>(keys, buffer, spec.mayDeferKeys(ranking));
  }

  /** Returns the key's group if the fast-path lookup finds it, and otherwise {@link #UNKNOWN}. */
  protected final int findGroup(@Nullable K key) {
    return table.peek(key);
  }

  /** Starts a search for a composite key by its hash, without making the key. */
  protected final int findFirstWithHash(int hash) {
    return table.isBatching() ? UNKNOWN : keys.findFirstWithHash(hash);
  }

  /** Goes on with that search after a group whose key did not match. */
  protected final int findNextWithHash(int hash, int group) {
    return keys.findNextWithHash(hash, group);
  }

  protected final K getKey(int group) {
    return keys.getKey(group);
  }

  @Override
  public final GroupTable<T, K> getTable() {
    return table;
  }
}
