package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Trims a {@link CandidateArray} without sorting it: finds the n-th best score by quickselect, and
 * keeps the rows that reach it in input order. O(k) for k rows, with no call to a comparator and
 * few branches to mispredict.
 *
 * <p>Chosen for a buffer that has never been sorted.
 */
final class CandidateTrimmer {
  private static final long[] NO_SCORES = {};

  private long[] scratch = NO_SCORES;

  /**
   * Returns the score at the boundary. Rows with that score all stay unless it is known which win.
   */
  long trim(CandidateArray candidates, GroupedTopNBuffer<?> owner) {
    long[] scores = candidates.scores;
    @Nullable Object[] rows = candidates.rows;
    int size = candidates.size;
    int excludedCount = size - owner.n;
    if (scores[excludedCount] > scores[excludedCount - 1] && isAscending(scores, size)) {
      System.arraycopy(scores, excludedCount, scores, 0, owner.n);
      System.arraycopy(rows, excludedCount, rows, 0, owner.n);
      candidates.truncate(owner.n);
      return scores[0];
    }
    long boundaryScore = selectNthGreatest(scores, size, owner.n);
    int reaching = 0;
    int tied = 0;
    for (int i = 0; i < size; i++) {
      reaching += scores[i] >= boundaryScore ? 1 : 0;
      tied += scores[i] == boundaryScore ? 1 : 0;
    }
    int surplus = owner.exact && owner.ties != Ties.RANK ? reaching - owner.n : 0;
    int firstTiedToKeep = owner.ties == Ties.LAST ? surplus : 0;
    int endOfTiedToKeep = firstTiedToKeep + tied - surplus;
    int retainedCount = 0;
    for (int i = 0, tie = 0; i < size; i++) {
      long score = scores[i];
      scores[retainedCount] = score;
      rows[retainedCount] = rows[i];
      retainedCount += score > boundaryScore ? 1 : 0;
      if (score == boundaryScore) {
        retainedCount += tie >= firstTiedToKeep && tie < endOfTiedToKeep ? 1 : 0;
        tie++;
      }
    }
    candidates.truncate(retainedCount);
    return boundaryScore;
  }

  /** Timestamps are often ascending, and then the top rows are the last rows. */
  private static boolean isAscending(long[] scores, int size) {
    for (int i = 1; i < size; i++) {
      if (scores[i] < scores[i - 1]) {
        return false;
      }
    }
    return true;
  }

  private long selectNthGreatest(long[] scores, int size, int n) {
    if (scratch.length < size) {
      scratch = new long[scores.length];
    }
    long[] values = scratch;
    System.arraycopy(scores, 0, values, 0, size);
    int from = 0;
    int to = size;
    // Input that defeats the pivots gets a sort, so the worst case is O(k log k).
    for (int rounds = 2 * (32 - Integer.numberOfLeadingZeros(size)); rounds > 0; rounds--) {
      long pivot = computeMedian(values[from], values[(from + to) >>> 1], values[to - 1]);
      int greater = moveToFront(values, from, to, pivot);
      if (n <= greater) {
        to = greater;
      } else {
        from = pivot == Long.MIN_VALUE ? to : moveToFront(values, greater, to, pivot - 1);
        if (n <= from) {
          return pivot;
        }
      }
    }
    Arrays.sort(values, from, to);
    return values[to - (n - from)];
  }

  /** Moves the values above a bound to the front of a range, and returns where they end. */
  private static int moveToFront(long[] values, int from, int to, long bound) {
    int end = from;
    for (int i = from; i < to; i++) {
      long value = values[i];
      values[i] = values[end];
      values[end] = value;
      end += value > bound ? 1 : 0;
    }
    return end;
  }

  private static long computeMedian(long a, long b, long c) {
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }
}
