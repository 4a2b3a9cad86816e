package dev.topn.runtime.spi;

import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.table.ForwardingView;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.internal.table.RowChangedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Detects that a retained row has changed, as it does when its source reuses row objects.
 *
 * <p>A table holds each candidate inside an entry that also has its key, id and order values. Those
 * are checked whenever the row is compared or returned, so detection is exact, and a row below the
 * threshold costs one comparison of references. Tables never look into a row, so an entry passes
 * for a {@code T} there, and this class is their {@link RowOrder}.
 */
@SuppressWarnings("ReferenceEquality")
public final class RowReuseDetector<T, K extends @Nullable Object> implements RowOrder<T> {
  /** The key and the id are copies of their content. */
  private record Entry<T>(
      T row, @Nullable OrderSnapshot<T> order, @Nullable Object key, @Nullable Object id) {}

  private final RankingDefinition<T, K> ranking;
  private final boolean hasCompositeKey;

  /**
   * The content that each mutable key object had when it started its group. Its row may since have
   * been evicted and reused.
   */
  private final Map<Integer, Object> keyContentByGroup = new HashMap<>();

  /** Lets a source of one reused object fail at its second row, and not after its last. */
  private @Nullable Entry<T> latest;

  private RowReuseDetector(RankingDefinition<T, K> ranking) {
    this.ranking = ranking;
    this.hasCompositeKey = ranking.keyTypes().size() > 1;
  }

  /** Returns null if no row can change while it is retained. */
  public static <T, K extends @Nullable Object> @Nullable RowReuseDetector<T, K> createIfNeeded(
      RankingDefinition<T, K> ranking, TopNSpec spec) {
    return ranking.rowsMayChange() && !spec.hasStableRows()
        ? new RowReuseDetector<>(ranking)
        : null;
  }

  /** Returns the entry to put in a table instead of the row. */
  @SuppressWarnings("unchecked")
  public T wrap(T row) {
    return (T) new Entry<>(row, ranking.captureOrder(row), copyKey(ranking.key(row)), copyId(row));
  }

  /** Takes an entry that a table has accepted. */
  public void recordLatest(T entry) {
    latest = asEntry(entry);
  }

  /** Throws if the row is the latest candidate, with other values. */
  public void checkRepeatedRow(T row) {
    if (latest != null && latest.row == row) {
      checkEntry(latest);
    }
  }

  /** Like {@link #checkRepeatedRow}, for the latest candidate of a table that is to be merged. */
  public void checkRepeatedRow(RowReuseDetector<T, K> later) {
    if (later.latest != null) {
      checkRepeatedRow(later.latest.row);
    }
  }

  /** Takes an entry or a row, and returns the row if its order values are unchanged. */
  T unwrap(T entryOrRow) {
    if (!(entryOrRow instanceof Entry<?>)) {
      return entryOrRow;
    }
    Entry<T> entry = asEntry(entryOrRow);
    if (entry.order != null && entry.order.compare(entry.row) != 0) {
      throw new RowChangedException(ranking.getRowType());
    }
    return entry.row;
  }

  /** Returns an entry's row, if it is unchanged and still belongs to the group. */
  T unwrap(T entry, KeyIndex<K> keys, int group) {
    T row = checkEntry(asEntry(entry));
    checkGroupKey(keys, group);
    return row;
  }

  private void checkGroupKey(KeyIndex<K> keys, int group) {
    Object content = keyContentByGroup.isEmpty() ? null : keyContentByGroup.get(group);
    if (content != null && !content.equals(copyKey(keys.getKey(group)))) {
      throw new RowChangedException(ranking.getRowType());
    }
  }

  /** Returns the content of a key that could be mutated, and otherwise null. Runs user code. */
  @Nullable Object copyKeyIfMutable(@Nullable K key) {
    Object content = copyKey(key);
    return content == key ? null : content;
  }

  /** Call this after adding a row to a group. It runs no user code, so it cannot fail the add. */
  void recordGroupKey(int group, Object content) {
    keyContentByGroup.putIfAbsent(group, content);
  }

  /** Runs a merge, which returns the group here of each group of the later table. */
  int[] merge(RowReuseDetector<T, K> later, KeyIndex<K> laterKeys, Supplier<int[]> merge) {
    checkRepeatedRow(later);
    later.keyContentByGroup.keySet().forEach(group -> later.checkGroupKey(laterKeys, group));
    int[] targets = merge.get();
    later.keyContentByGroup.forEach(
        (group, content) -> keyContentByGroup.putIfAbsent(targets[group], content));
    return targets;
  }

  @SuppressWarnings("unchecked")
  private T checkEntry(Entry<T> entry) {
    T row = unwrap((T) entry);
    if (!(Objects.equals(entry.key, copyKey(ranking.key(row)))
            && Objects.equals(entry.id, copyId(row)))
        && hasRepeatableKeyAndId(row)) {
      throw new RowChangedException(ranking.getRowType());
    }
    return row;
  }

  /** An accessor may return a new, unequal object at each call. That is no change of the row. */
  private boolean hasRepeatableKeyAndId(T row) {
    K key = ranking.key(row);
    Object id = ranking.readId(row);
    return Objects.equals(key, ranking.key(row)) && Objects.equals(id, ranking.readId(row));
  }

  private @Nullable Object copyKey(@Nullable K key) {
    if (key == null || !hasCompositeKey) {
      return ValueSnapshots.copyContent(key);
    }
    List<@Nullable Object> parts = ranking.keyParts(key);
    for (Object part : parts) {
      if (ValueSnapshots.copyContent(part) != part) {
        return ValueSnapshots.copyContent(parts);
      }
    }
    return key;
  }

  private @Nullable Object copyId(T row) {
    return ValueSnapshots.copyContent(ranking.readId(row));
  }

  @SuppressWarnings("unchecked") // Only wrap creates entries.
  private Entry<T> asEntry(T entry) {
    return (Entry<T>) entry;
  }

  @Override
  public int compare(T a, T b) {
    return ranking.compare(unwrap(a), unwrap(b));
  }

  /** Like {@link #unwrap(Object)}, and checks the key and id too. */
  T unwrapChecked(T entryOrRow) {
    return entryOrRow instanceof Entry<?> ? checkEntry(asEntry(entryOrRow)) : entryOrRow;
  }

  /** Without a snapshot of its order values, an entry has nothing for a comparison to check. */
  @Override
  public T getComparand(T entry) {
    return asEntry(entry).order == null ? asEntry(entry).row : entry;
  }

  @Override
  public void checkUnchanged(T entry) {
    unwrapChecked(entry);
  }

  @Override
  public boolean isScoreExact() {
    return ranking.isScoreExact();
  }

  @Override
  public boolean canCompareSafely() {
    return ranking.canCompareSafely();
  }

  /** Returns a view of a table of entries, which checks each row that is read. */
  public ResultView<T, K> unwrapAll(ResultView<T, K> entries) {
    return new ForwardingView<>(entries) {

      @Override
      public int sortAndTrim(int group) {
        int size = entries.sortAndTrim(group);
        // A result may show the group's key and none of its rows.
        getRow(group, 0);
        return size;
      }

      @Override
      public T getRow(int group, int index) {
        T row = unwrap(entries.getRow(group, index), getKeys(), group);
        // Where the values cannot be read, a change shows only as rows that are out of order.
        if (index > 0
            && ranking.hasOpaqueOrder()
            && compare(entries.getRow(group, index - 1), row) > 0) {
          throw new RowChangedException(ranking.getRowType());
        }
        return row;
      }
    };
  }
}
