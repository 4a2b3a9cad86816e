package dev.topn.benchmarks.board;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

/**
 * A leaderboard's row.
 *
 * @param sequence when it was put, by which the peers keep the earlier of equal scores ahead
 */
record Score(@GroupBy int group, Object id, @OrderBy long points, long sequence) {
  static int bestFirst(Score a, Score b) {
    return a.points != b.points
        ? Long.compare(b.points, a.points)
        : Long.compare(a.sequence, b.sequence);
  }

  Score plus(Score added) {
    return new Score(group, id, points + added.points, added.sequence);
  }
}
