package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table with no row waiting, for reading. It holds until the next row is added. */
public final class TableView<T, K extends @Nullable Object> implements ResultView<T, K> {
  final KeyTable<K> keys;
  final GroupedTopNBuffer<T> buffer;

  TableView(KeyTable<K> keys, GroupedTopNBuffer<T> buffer) {
    this.keys = keys;
    this.buffer = buffer;
  }

  @Override
  public int getGroupCount() {
    return buffer.getGroupCount();
  }

  @Override
  public KeyTable<K> getKeys() {
    return keys;
  }

  @Override
  public int sortAndTrim(int group) {
    return buffer.sortAndTrim(group);
  }

  @Override
  public T getRow(int group, int index) {
    return buffer.getRow(group, index);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return buffer.tiesWithPrevious(group, index);
  }

  /**
   * Returns a group's rows, in an order that rebuilds it when they are added. It may hold rows that
   * are not in the result now, but could move up.
   */
  public List<T> getRowsToReplay(int group) {
    buffer.sortAndTrim(group);
    List<T> rows = new ArrayList<>(buffer.size(group));
    for (int step = 0; step < buffer.size(group); step++) {
      rows.add(buffer.getRow(group, buffer.getReplayIndex(group, step)));
    }
    return rows;
  }
}
