package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.KeyTable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A result view with its groups in the order of another table of the same keys. */
public final class ReorderedView<T, K extends @Nullable Object> implements ResultView<T, K> {
  private final ResultView<T, K> view;
  private final KeyIndex<K> keys;
  private final int[] sourceGroups;

  private ReorderedView(ResultView<T, K> view, KeyIndex<K> keys, int[] sourceGroups) {
    this.view = view;
    this.keys = keys;
    this.sourceGroups = sourceGroups;
  }

  /**
   * Returns null if the keys differ, as they do where a key is not equal to itself when read again.
   */
  public static <T, K extends @Nullable Object> @Nullable ResultView<T, K> of(
      ResultView<T, K> view, KeyTable<K> order) {
    int[] sourceGroups = new int[order.size()];
    Arrays.setAll(sourceGroups, group -> view.getKeys().lookUp(order.getKey(group)));
    boolean same =
        order.size() == view.getGroupCount()
            && IntStream.of(sourceGroups).allMatch(group -> group != KeyTable.UNKNOWN);
    return same ? new ReorderedView<>(view, order, sourceGroups) : null;
  }

  @Override
  public int getGroupCount() {
    return sourceGroups.length;
  }

  @Override
  public KeyIndex<K> getKeys() {
    return keys;
  }

  @Override
  public int sortAndTrim(int group) {
    return view.sortAndTrim(sourceGroups[group]);
  }

  @Override
  public T getRow(int group, int index) {
    return view.getRow(sourceGroups[group], index);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return view.tiesWithPrevious(sourceGroups[group], index);
  }
}
