package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.keys.KeyIndex;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A view that is another, except where a subclass overrides it. */
public abstract class ForwardingView<T, K extends @Nullable Object> implements ResultView<T, K> {
  private final ResultView<T, K> delegate;

  protected ForwardingView(ResultView<T, K> delegate) {
    this.delegate = delegate;
  }

  @Override
  public int getGroupCount() {
    return delegate.getGroupCount();
  }

  @Override
  public KeyIndex<K> getKeys() {
    return delegate.getKeys();
  }

  @Override
  public int sortAndTrim(int group) {
    return delegate.sortAndTrim(group);
  }

  @Override
  public T getRow(int group, int index) {
    return delegate.getRow(group, index);
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return delegate.tiesWithPrevious(group, index);
  }

  /** Returns a view with these counts. */
  public static <T, K extends @Nullable Object> ResultView<T, K> withInputRowCounts(
      ResultView<T, K> view, IntToLongFunction counts) {
    return new ForwardingView<>(view) {
      @Override
      public long getInputRowCount(int group) {
        return counts.applyAsLong(group);
      }
    };
  }
}
