package dev.topn.runtime.internal.table;

/** A retained row no longer has the values that it was ranked by. */
public final class RowChangedException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  public RowChangedException(String rowType) {
    super(
        ("A retained row of %s has a different key, id or order value than when it was added, so it was"
                + " mutated or its source reuses it. Call copying() on the ranking, with a function that copies a row.")
            .formatted(rowType));
  }
}
