package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds back a stream's first rows, for the fast paths of a small list. */
final class BufferedStreamPrefix<T, K extends @Nullable Object> extends SmallStream<T, K> {
  private static final int INITIAL_CAPACITY = 32;

  private @Nullable Object[] rows = new Object[INITIAL_CAPACITY];
  private int size;

  BufferedStreamPrefix(RankingDefinition<T, K> ranking, TopNSpec spec) {
    super(ranking, spec);
  }

  void add(T row) {
    if (selector != null) {
      selector.add(row);
    } else if (size < rows.length) {
      rows[size++] = row;
    } else {
      addBeyondCapacity(row);
    }
  }

  private void addBeyondCapacity(T row) {
    if (size < MAX_ROWS) {
      rows = Arrays.copyOf(rows, MAX_ROWS);
      rows[size++] = row;
    } else {
      moveToSelector().add(row);
    }
  }

  @Override
  ResultView<T, K> getSmallResult() {
    return TopNExecutor.executeSmall(ranking, spec, rows, size);
  }

  @SuppressWarnings("unchecked") // Only rows were put in the array.
  @Override
  void moveTo(TopNSelector<T, K> empty) {
    empty.addAll((List<T>) Arrays.asList(rows).subList(0, size));
    rows = new Object[0];
  }
}
