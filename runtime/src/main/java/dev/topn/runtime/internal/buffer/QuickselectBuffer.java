package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A buffer for each group, which appends rows and is trimmed to the top n when it has twice as
 * many. Chosen for n above 16, and for {@code RANK}.
 *
 * <p>A row that reaches the threshold costs amortized O(1) with {@link CandidateTrimmer}, or O(log
 * k) with {@link CandidateSorter}, where k is the rows kept. Memory follows k, not n. A heap would
 * need a sequence number in each entry to break ties, would sift through its whole depth for each
 * row of ascending input, and cannot hold rows tied at the boundary.
 */
class QuickselectBuffer<T> extends GroupedTopNBuffer<T> {
  private static final int INITIAL_CAPACITY = 4;

  private final CandidateSorter<T> sorter = new CandidateSorter<>(this);
  private final CandidateTrimmer trimmer = new CandidateTrimmer();
  private CandidateArray[] candidatesByGroup;

  QuickselectBuffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
    this.candidatesByGroup = new CandidateArray[capacity];
  }

  @Override
  void grow(int capacity) {
    candidatesByGroup = Arrays.copyOf(candidatesByGroup, capacity);
  }

  @Override
  void initializeGroup(int group, long score, T row) {
    allocateCandidates(group, INITIAL_CAPACITY).append(score, row);
  }

  final CandidateArray allocateCandidates(int group, int capacity) {
    candidatesByGroup[group] = new CandidateArray(capacity);
    thresholds[group] = NO_THRESHOLD;
    return candidatesByGroup[group];
  }

  @Override
  void clear(int group) {
    candidatesByGroup[group].truncate(0);
  }

  @Override
  public void offer(int group, long score, T row) {
    CandidateArray candidates = candidatesByGroup[group];
    if (candidates.size == candidates.scores.length) {
      ensureCapacity(group, candidates);
    }
    boolean beatsBoundary =
        ties == Ties.RANK && candidates.full && beatsBoundaryRow(candidates, score, row);
    candidates.append(score, row);
    // A large peer group below the boundary is released now, not when the buffer next fills.
    if (beatsBoundary
        && ++candidates.aboveBoundaryCount >= n
        && candidates.size - candidates.aboveBoundaryCount > n) {
      sortAndTrim(group);
    }
  }

  private boolean beatsBoundaryRow(CandidateArray candidates, long score, T row) {
    int boundary = candidates.sortedCount - 1;
    return TieRules.beats(
        order,
        ties,
        score,
        row,
        candidates.scores[boundary],
        RowArrays.get(candidates.rows, boundary));
  }

  private void ensureCapacity(int group, CandidateArray candidates) {
    long twiceN = 2L * n;
    if (candidates.size < twiceN) {
      resize(candidates, Math.min(twiceN, 2L * candidates.size));
      return;
    }
    if (candidates.sortedCount > 0 || !trim(group, candidates)) {
      sortAndTrim(group);
    }
    if (candidates.scores.length < computeCapacity(candidates) * 3 / 4) {
      resize(candidates, computeCapacity(candidates));
    }
  }

  private static long computeCapacity(CandidateArray candidates) {
    return Math.max(INITIAL_CAPACITY, 2L * candidates.size);
  }

  /** Returns false if many rows share the score at the boundary, which only sorting handles. */
  private boolean trim(int group, CandidateArray candidates) {
    thresholds[group] = trimmer.trim(candidates, this) + margin;
    return candidates.size <= n + n / 4;
  }

  private static void resize(CandidateArray candidates, long requested) {
    candidates.resize(
        Capacity.checkRowCount(
            Math.max(candidates.size + 1L, Math.min(requested, Capacity.MAX_ROWS))));
  }

  @Override
  public int sortAndTrim(int group) {
    CandidateArray candidates = candidatesByGroup[group];
    if (candidates.sortedCount < candidates.size) {
      sorter.sortAndTrim(candidates);
      if (candidates.full) {
        thresholds[group] = candidates.scores[candidates.size - 1] + margin;
      }
      if (candidates.scores.length > computeCapacity(candidates) * 2) {
        resize(candidates, computeCapacity(candidates));
      }
    }
    return candidates.size;
  }

  @Override
  public int size(int group) {
    return candidatesByGroup[group].size;
  }

  @Override
  public int getReplayIndex(int group, int step) {
    return TieRules.getReplayIndex(ties, candidatesByGroup[group].sortedCount, step);
  }

  @Override
  public long prefetch(int group) {
    CandidateArray candidates = candidatesByGroup[group];
    return candidates.scores[candidates.size - 1]
        + (candidates.rows[candidates.size - 1] == null ? 0 : 1);
  }

  @Override
  @Nullable T getBoundaryRow(int group) {
    CandidateArray candidates = candidatesByGroup[group];
    return candidates.full ? RowArrays.get(candidates.rows, candidates.sortedCount - 1) : null;
  }

  @Override
  public T getRow(int group, int index) {
    return RowArrays.get(candidatesByGroup[group].rows, index);
  }

  @Override
  public long getScore(int group, int index) {
    return candidatesByGroup[group].scores[index];
  }

  /**
   * This strategy is never chosen for an incremental table whose order may throw: no undo is run.
   */
  @Override
  public void offerUndoably(int group, long score, T row, UndoLog undo) {
    offer(group, score, row);
  }
}
