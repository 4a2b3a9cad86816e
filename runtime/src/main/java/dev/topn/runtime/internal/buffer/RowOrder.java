package dev.topn.runtime.internal.buffer;

/** The part of a ranking that a buffer uses. */
public interface RowOrder<T> {
  /** Compares by every order column. Negative means that {@code a} is the better row. */
  int compare(T a, T b);

  /** Whether rows with equal scores always tie, so that {@link #compare} need not be called. */
  boolean isScoreExact();

  /** Whether {@link #compare} cannot throw for rows that it has each read once. */
  boolean canCompareSafely();

  /**
   * Returns an argument for {@link #compare} that is equivalent to a retained row, with fewer
   * loads.
   */
  default T getComparand(T retainedRow) {
    return retainedRow;
  }

  /** Throws if a retained row has changed, for a table that is about to act on its id. */
  default void checkUnchanged(T retainedRow) {}
}
