package dev.topn.runtime.internal.support;

/** Sorts scores in descending order, with an index of a row beside each. It is stable. */
public final class InsertionSort {
  /** Decides between two rows with equal scores. */
  public interface TieBreaker {
    boolean goesBefore(int index, int earlierIndex);
  }

  private InsertionSort() {}

  public static void sort(long[] scores, int[] indexes, int from, int to, TieBreaker tieBreaker) {
    for (int next = from + 1; next < to; next++) {
      insert(scores, indexes, from, next, scores[next], indexes[next], tieBreaker);
    }
  }

  /** Inserts into a sorted range, which grows by one at {@code to}. */
  public static void insert(
      long[] scores,
      int[] indexes,
      int from,
      int to,
      long score,
      int index,
      TieBreaker tieBreaker) {
    int target = to;
    while (target != from
        && (score > scores[target - 1]
            || (score == scores[target - 1]
                && tieBreaker.goesBefore(index, indexes[target - 1])))) {
      scores[target] = scores[target - 1];
      indexes[target] = indexes[target - 1];
      target--;
    }
    scores[target] = score;
    indexes[target] = index;
  }
}
