package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.support.Capacity;
import org.jspecify.annotations.Nullable;

/** Each group's top rows, for reading. Groups are numbered in the order first seen. */
public interface ResultView<T, K extends @Nullable Object> {
  int getGroupCount();

  /** Returns the live key table. A result may take it over once no more rows will come. */
  KeyIndex<K> getKeys();

  /** Sorts a group and trims it, and returns its row count. Call it before reading the group. */
  int sortAndTrim(int group);

  /** Sorts and trims every group, and returns the total row count. */
  default int sortAndTrimAll() {
    long rows = 0;
    for (int group = 0; group < getGroupCount(); group++) {
      rows += sortAndTrim(group);
    }
    return Capacity.checkRowCount(rows);
  }

  /** Returns a row of a group. The best has index 0. */
  T getRow(int group, int index);

  /** Sorts and trims a group, and returns its rows from an offset, for a result to take over. */
  default @Nullable Object[] copyRows(int group, int from) {
    @Nullable Object[] rows = new Object[Math.max(0, sortAndTrim(group) - from)];
    for (int index = 0; index < rows.length; index++) {
      rows[index] = getRow(group, from + index);
    }
    return rows;
  }

  boolean tiesWithPrevious(int group, int index);

  /** Returns how many rows a group had in all, if they were counted. */
  default long getInputRowCount(int group) {
    throw new UnsupportedOperationException("Rows were not counted");
  }
}
