package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;

/** What a tie rule means for the order of two rows. */
public final class TieRules {
  private TieRules() {}

  /** Whether a row goes before an earlier one. The comparator is called only for equal scores. */
  public static <T> boolean beats(
      RowOrder<T> order, Ties ties, long score, T row, long earlierScore, T earlier) {
    return score > earlierScore || (score == earlierScore && winsTie(order, ties, row, earlier));
  }

  /** Whether a row goes before an earlier one with the same score. */
  public static <T> boolean winsTie(RowOrder<T> order, Ties ties, T row, T earlier) {
    int sign = order.isScoreExact() ? 0 : order.compare(row, earlier);
    return sign < 0 || (sign == 0 && ties == Ties.LAST);
  }

  /**
   * Returns which of some sorted rows to add elsewhere at a step, so that ties keep their order.
   */
  public static int getReplayIndex(Ties ties, int sortedCount, int step) {
    return ties == Ties.LAST && step < sortedCount ? sortedCount - 1 - step : step;
  }
}
