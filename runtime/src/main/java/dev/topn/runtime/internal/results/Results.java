package dev.topn.runtime.internal.results;

import dev.topn.runtime.Group;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.support.ChunkedArrayBuilder;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.table.ResultView;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Copies a table's top rows into results. A result takes over the finished key table rather than
 * hashing every key again, and holds nothing else of the table.
 */
public final class Results {
  private static final @Nullable Object[] NO_ROWS = {};

  private Results() {}

  public static <T, K extends @Nullable Object, V extends @Nullable Object> Map<K, V> toBestMap(
      ResultView<T, K> result, Function<? super T, ? extends V> mapper) {
    int groups = result.getGroupCount();
    ChunkedArrayBuilder values = new ChunkedArrayBuilder(groups);
    for (int group = 0; group < groups; group++) {
      values.add(mapper.apply(result.getRow(group, 0)));
    }
    return new ResultMap<>(
        result.getKeys().compactForResult(), new ResultList<V>(values.toArray()));
  }

  public static <T, K extends @Nullable Object> Map<K, List<T>> toListMap(ResultView<T, K> result) {
    return new ResultMap<>(
        result.getKeys().compactForResult(), new GroupLists<T>(copyRowsByGroup(result, 0)));
  }

  /** Returns a value of each group's top rows from an offset. */
  public static <T, K extends @Nullable Object, V extends @Nullable Object>
      Map<K, List<V>> toListMap(
          ResultView<T, K> result, int from, Function<? super T, ? extends V> mapper) {
    @Nullable Object[][] byGroup = copyRowsByGroup(result, from);
    for (@Nullable Object[] rows : byGroup) {
      for (int index = 0; index < rows.length; index++) {
        rows[index] = mapper.apply(RowArrays.<T>get(rows, index));
      }
    }
    return new ResultMap<>(result.getKeys().compactForResult(), new GroupLists<V>(byGroup));
  }

  /** Like {@link #toListMap(ResultView)}, for a table that will receive more rows. */
  public static <T, K extends @Nullable Object> Map<K, List<T>> toSnapshotMap(
      ResultView<T, K> view, KeyIndex<K> copyOfKeys) {
    return new ResultMap<>(copyOfKeys, new GroupLists<T>(copyRowsByGroup(view, 0)));
  }

  private static @Nullable Object[][] copyRowsByGroup(ResultView<?, ?> view, int from) {
    @Nullable Object[][] byGroup = new Object[view.getGroupCount()][];
    for (int group = 0; group < byGroup.length; group++) {
      byGroup[group] = view.copyRows(group, from);
    }
    return byGroup;
  }

  public static <T, K extends @Nullable Object> List<Group<T, K>> toGroupList(
      ResultView<T, K> result, boolean withRows) {
    @Nullable Object[] groups = new Object[result.getGroupCount()];
    for (int group = 0; group < groups.length; group++) {
      List<T> rows = new ResultList<>(result.copyRows(group, withRows ? 0 : Integer.MAX_VALUE));
      groups[group] =
          new Group<>(result.getKeys().getKey(group), rows, result.getInputRowCount(group));
    }
    return new ResultList<>(groups);
  }

  public static <T> List<T> toFlatList(ResultView<T, ?> result) {
    ChunkedArrayBuilder rows = new ChunkedArrayBuilder(result.sortAndTrimAll());
    for (int group = 0; group < result.getGroupCount(); group++) {
      for (int index = 0, size = result.sortAndTrim(group); index < size; index++) {
        rows.add(result.getRow(group, index));
      }
    }
    return new ResultList<>(rows.toArray());
  }

  public static <T> List<T> copyList(List<T> rows) {
    return new ResultList<>(rows);
  }

  /** Returns one group's rows, or none if the key is unknown. */
  public static <T> List<T> copyGroup(ResultView<T, ?> view, @Nullable Object key) {
    int group = view.getKeys().findGroup(key);
    return new ResultList<>(group == KeyTable.UNKNOWN ? NO_ROWS : view.copyRows(group, 0));
  }

  public static <T> List<Ranked<T>> toRankedList(ResultView<T, ?> result) {
    int total = result.sortAndTrimAll();
    ChunkedArrayBuilder rows = new ChunkedArrayBuilder(total);
    RankNumbers numbers = new RankNumbers(total);
    for (int group = 0, index = 0; group < result.getGroupCount(); group++) {
      int size = result.sortAndTrim(group);
      int rank = 0;
      int denseRank = 0;
      for (int rowIndex = 0; rowIndex < size; rowIndex++) {
        if (rowIndex == 0 || !result.tiesWithPrevious(group, rowIndex)) {
          rank = rowIndex + 1;
          denseRank++;
        }
        rows.add(result.getRow(group, rowIndex));
        numbers.set(index++, rowIndex + 1, rank, denseRank);
      }
    }
    return new ResultList<>(rows.toArray(), numbers);
  }
}
