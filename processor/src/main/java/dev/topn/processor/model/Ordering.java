package dev.topn.processor.model;

import java.util.List;

/**
 * The columns of one ranking.
 *
 * @param name what {@code @OrderBy} calls it, or empty
 * @param columns the deciding one first
 * @param rowsMayChange whether a row's key or these columns may change
 */
public record Ordering(String name, List<OrderColumn> columns, boolean rowsMayChange) {
  public Ordering {
    columns = List.copyOf(columns);
  }

  public boolean isNamed() {
    return !name.isEmpty();
  }

  /** Whether the score alone decides between two rows. */
  public boolean isScoreExact() {
    return columns.size() == 1 && columns.get(0).score() == OrderColumn.Score.EXACT;
  }
}
