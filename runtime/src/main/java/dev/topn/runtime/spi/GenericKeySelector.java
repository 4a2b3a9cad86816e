package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.internal.keys.SingleGroupKeys;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.table.CodedTable;
import dev.topn.runtime.internal.table.GroupTable;
import dev.topn.runtime.internal.table.ObjectTable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The one loop for rankings that have no generated loop of their own: those whose key is a
 * function, that copy, or that count. It has the same tables, and pays for two calls that the JIT
 * may not inline.
 */
public class GenericKeySelector<T, K extends @Nullable Object> extends TopNSelector<T, K> {
  private final RankingDefinition<T, K> ranking;
  private final @Nullable UnaryOperator<T> copier;
  private final GroupTable<T, K> table;

  /** The same table, if the key has a code. */
  private final @Nullable CodedTable<T, K> coded;

  public GenericKeySelector(RankingDefinition<T, K> ranking, TopNSpec spec) {
    this(ranking, ranking.refineSpec(spec), /* needsGroups= */ false);
  }

  /** Takes a refined spec. A row cannot be deferred if its group must be known. */
  @SuppressWarnings("unchecked") // Without a key, K is Void.
  GenericKeySelector(RankingDefinition<T, K> ranking, TopNSpec spec, boolean needsGroups) {
    super(ranking, spec, Capacity.INITIAL_GROUPS);
    boolean mayDefer = !needsGroups && ranking.getCopier() == null && spec.mayDeferKeys(ranking);
    this.ranking = ranking;
    this.copier = ranking.getCopier();
    GroupKeyCodec<K> codec = ranking.getKeyCodec();
    this.coded = codec == null ? null : new CodedTable<>(new CodedKeys<>(codec), buffer, mayDefer);
    if (coded != null) {
      this.table = coded;
    } else if (ranking.hasKey()) {
      this.table = new ObjectTable<>(new ObjectKeys<>(), buffer, mayDefer);
    } else {
      this.table = new GroupTable<>((KeyTable<K>) new SingleGroupKeys(), buffer);
    }
  }

  @Override
  public void add(T row) {
    long score = checkAndScore(row);
    if (coded == null || coded.mayBeCompetitive(ranking.encodeKey(row), score)) {
      offer(score, row);
    }
  }

  @Override
  public final void addAll(Iterable<? extends T> rows) {
    for (T row : rows) {
      add(row);
    }
  }

  /** Checks a row, and returns its score. */
  final long checkAndScore(T row) {
    long score = ranking.computeScore(ranking.checkRow(row));
    checkNotReused(row);
    return score;
  }

  /**
   * Returns the row's group, or {@link #UNKNOWN} if the row is deferred or the spec keeps no rows.
   */
  final int offer(long score, T row) {
    K key = coded == null ? ranking.key(row) : null;
    // A batch makes the search's cache misses more cheaply.
    int group =
        coded == null
            ? table.peek(key)
            : coded.isBatching() ? UNKNOWN : coded.peek(ranking.encodeKey(row));
    if (group != UNKNOWN && !isCompetitive(group, score, row)) {
      return group;
    }
    if (copier != null) {
      return offerCopy(copier, group, score, row);
    }
    if (coded != null) {
      return addByKey(coded, ranking.encodeKey(row), score, row);
    }
    if (group == UNKNOWN) {
      return addByKey(key, score, row);
    }
    addToGroup(group, score, row);
    return group;
  }

  private int offerCopy(UnaryOperator<T> copier, int peeked, long score, T row) {
    int group = peeked == UNKNOWN ? table.find(ranking.key(row)) : peeked;
    if (!table.wouldRetain(group, score, row)) {
      return group;
    }
    T copy = copier.apply(row);
    ranking.validateRow(copy);
    return retain(copy);
  }

  @Override
  public final void restore(T row) {
    retain(row);
  }

  private int retain(T row) {
    long score = ranking.computeScore(row);
    return coded == null
        ? addByKey(ranking.key(row), score, row)
        : addByKey(coded, ranking.encodeKey(row), score, row);
  }

  @Override
  public final GroupTable<T, K> getTable() {
    return table;
  }
}
