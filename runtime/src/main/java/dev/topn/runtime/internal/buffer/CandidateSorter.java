package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Branchless;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.InsertionSort;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Trims a {@link CandidateArray} to its top n: sorts the newer rows, merges them with the sorted
 * ones, and applies the tie rule. O(k log k) for k rows, and O(k) if they came in order or in
 * reverse.
 *
 * <p>It sorts scores and indexes in scratch arrays, and writes to the buffer only after the last
 * comparison. Unlike the JDK's sort it accepts an inconsistent order, as from a row that changed.
 */
final class CandidateSorter<T> {
  private static final int INSERTION_RUN = 8;
  private static final int MAX_IDLE_SCRATCH = 1024;
  private static final long[] NO_SCORES = {};
  private static final int[] NO_INDEXES = {};
  private static final @Nullable Object[] NO_ROWS = {};

  private final GroupedTopNBuffer<T> owner;
  private long[] scores = NO_SCORES;
  private int[] indexes = NO_INDEXES;
  private long[] spareScores = NO_SCORES;
  private int[] spareIndexes = NO_INDEXES;
  private @Nullable Object[] spareRows = NO_ROWS;
  private @Nullable PartialRadixSort radixSort;

  CandidateSorter(GroupedTopNBuffer<T> owner) {
    this.owner = owner;
  }

  void sortAndTrim(CandidateArray candidates) {
    int size = candidates.size;
    int newer = size - candidates.sortedCount;
    reserve(size);
    // Rows are laid out so that a stable sort puts the preferred row of a tie first.
    if (owner.ties == Ties.LAST) {
      load(candidates, size - 1, -1, 0, newer);
      load(candidates, 0, 1, newer, size);
      sortRun(candidates.rows, 0, newer);
      merge(candidates.rows, 0, newer, size);
    } else {
      load(candidates, 0, 1, 0, size);
      sortRun(candidates.rows, candidates.sortedCount, size);
      merge(candidates.rows, 0, candidates.sortedCount, size);
    }
    trim(candidates);
    if (scores.length > MAX_IDLE_SCRATCH && scores.length / 8 > candidates.size) {
      allocate(0);
    }
  }

  private void reserve(int size) {
    if (scores.length < size) {
      allocate((int) Math.min(Capacity.MAX_ROWS, Math.max(size, scores.length * 3L / 2)));
    }
  }

  private void allocate(int length) {
    scores = new long[length];
    indexes = new int[length];
    spareScores = new long[length];
    spareIndexes = new int[length];
    spareRows = new Object[length];
  }

  private void load(CandidateArray candidates, int firstIndex, int step, int from, int to) {
    for (int i = from, index = firstIndex; i < to; i++, index += step) {
      scores[i] = candidates.scores[index];
      indexes[i] = index;
    }
  }

  private void sortRun(@Nullable Object[] rows, int from, int to) {
    int ascendingEnd = from + 1;
    while (ascendingEnd < to
        && isBetter(
            rows,
            scores[ascendingEnd],
            indexes[ascendingEnd],
            scores[ascendingEnd - 1],
            indexes[ascendingEnd - 1])) {
      ascendingEnd++;
    }
    if (ascendingEnd >= to) {
      reverse(from, to);
    } else if (to - from < PartialRadixSort.MIN_ROWS) {
      sort(rows, from, to);
    } else {
      sortWithRadixPass(rows, from, to);
    }
  }

  private void sortWithRadixPass(@Nullable Object[] rows, int from, int to) {
    if (radixSort == null) {
      radixSort = new PartialRadixSort();
    }
    radixSort.sort(scores, indexes, spareScores, spareIndexes, from, to);
    for (int start = from, end = from + 1; start < to; end++) {
      if (end == to || !radixSort.areInSameRun(scores[start], scores[end])) {
        if (end - start > 1) {
          sort(rows, start, end);
        }
        start = end;
      }
    }
  }

  private void reverse(int from, int to) {
    for (int low = from, high = to - 1; low < high; low++, high--) {
      long score = scores[low];
      int index = indexes[low];
      scores[low] = scores[high];
      indexes[low] = indexes[high];
      scores[high] = score;
      indexes[high] = index;
    }
  }

  private void sort(@Nullable Object[] rows, int from, int to) {
    if (to - from > INSERTION_RUN) {
      int middle = (from + to) >>> 1;
      sort(rows, from, middle);
      sort(rows, middle, to);
      merge(rows, from, middle, to);
      return;
    }
    InsertionSort.sort(scores, indexes, from, to, (a, b) -> compare(rows, a, b) < 0);
  }

  private void merge(@Nullable Object[] rows, int from, int middle, int to) {
    if (from == middle
        || middle == to
        || !isBetter(
            rows, scores[middle], indexes[middle], scores[middle - 1], indexes[middle - 1])) {
      return;
    }
    System.arraycopy(scores, from, spareScores, from, middle - from);
    System.arraycopy(indexes, from, spareIndexes, from, middle - from);
    int left = from;
    int right = middle;
    int out = from;
    while (left < middle && right < to) {
      long leftScore = spareScores[left];
      long rightScore = scores[right];
      int fromRight = Branchless.isLess(leftScore, rightScore);
      if (leftScore == rightScore && compare(rows, indexes[right], spareIndexes[left]) < 0) {
        fromRight = 1;
      }
      scores[out] = leftScore ^ ((leftScore ^ rightScore) & -fromRight);
      indexes[out++] = spareIndexes[left] ^ ((spareIndexes[left] ^ indexes[right]) & -fromRight);
      right += fromRight;
      left += 1 - fromRight;
    }
    System.arraycopy(spareScores, left, scores, out, middle - left);
    System.arraycopy(spareIndexes, left, indexes, out, middle - left);
  }

  private boolean isBetter(
      @Nullable Object[] rows, long score, int index, long otherScore, int otherIndex) {
    return score > otherScore || (score == otherScore && compare(rows, index, otherIndex) < 0);
  }

  private boolean tiesWithPrevious(@Nullable Object[] rows, int i) {
    return scores[i] == scores[i - 1] && compare(rows, indexes[i], indexes[i - 1]) == 0;
  }

  private int compare(@Nullable Object[] rows, int a, int b) {
    return owner.exact ? 0 : owner.order.compare(RowArrays.get(rows, a), RowArrays.get(rows, b));
  }

  private void trim(CandidateArray candidates) {
    int retainedCount = Math.min(candidates.size, owner.n);
    candidates.full = retainedCount == owner.n;
    if (owner.ties == Ties.RANK) {
      candidates.aboveBoundaryCount = retainedCount - 1;
      while (candidates.aboveBoundaryCount > 0
          && tiesWithPrevious(candidates.rows, candidates.aboveBoundaryCount)) {
        candidates.aboveBoundaryCount--;
      }
      while (retainedCount < candidates.size && tiesWithPrevious(candidates.rows, retainedCount)) {
        retainedCount++;
      }
    }
    store(candidates, retainedCount);
  }

  private void store(CandidateArray candidates, int retainedCount) {
    System.arraycopy(candidates.rows, 0, spareRows, 0, candidates.size);
    for (int i = 0; i < retainedCount; i++) {
      candidates.rows[i] = spareRows[indexes[i]];
    }
    Arrays.fill(spareRows, 0, candidates.size, null);
    System.arraycopy(scores, 0, candidates.scores, 0, retainedCount);
    candidates.truncate(retainedCount);
    candidates.sortedCount = retainedCount;
  }
}
