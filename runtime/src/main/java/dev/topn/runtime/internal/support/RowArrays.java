package dev.topn.runtime.internal.support;

import org.jspecify.annotations.Nullable;

/** Reads the untyped arrays in which tables hold rows. */
public final class RowArrays {
  private RowArrays() {}

  /** Callers read only elements that hold a {@code T}. */
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
  public static <T> T get(@Nullable Object[] rows, int index) {
    return (T) rows[index];
  }
}
