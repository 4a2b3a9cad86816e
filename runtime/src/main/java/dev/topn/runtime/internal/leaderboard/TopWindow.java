package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Leaderboard.Change;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.notification.Changes;
import dev.topn.runtime.internal.results.Results;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Computes what one row's change did to a group's top n, in time that follows the rows it reports.
 * The other rows keep their order, so it is enough to know how many of them were in the top before
 * and after.
 */
record TopWindow(int n, Ties ties) {
  /** The position of a row that is not in the group. */
  static final int ABSENT = -1;

  /**
   * A group's top at one moment.
   *
   * @param position where the changing row is listed, or past the end if it is absent
   * @param others how many other rows are in the top
   */
  record Snapshot(int position, boolean containsRow, int others) {
    boolean hasChangedSince(Snapshot before) {
      return before.containsRow || containsRow || before.others != others;
    }
  }

  Snapshot takeSnapshot(OrderStatisticTree<?> tree, int position) {
    int retainedCount = RankQueries.countTopRows(tree, n, ties);
    int index =
        position == ABSENT ? Integer.MAX_VALUE : RankQueries.toListedPosition(tree, position, ties);
    return new Snapshot(
        index, index < retainedCount, index < retainedCount ? retainedCount - 1 : retainedCount);
  }

  /** Returns the change since a snapshot, if there is one. */
  @SuppressWarnings({
    "unchecked",
    "NullAway"
  }) // K is the tree's, and a row that was there is given.
  <T, K extends @Nullable Object> @Nullable Change<T, K> computeChange(
      Snapshot before, @Nullable T oldRow, OrderStatisticTree<T> tree, int position) {
    Snapshot current = takeSnapshot(tree, position);
    if (!current.hasChangedSince(before)) {
      return null;
    }
    List<T> left = new ArrayList<>();
    List<T> entered = new ArrayList<>();
    if (before.containsRow) {
      left.add(oldRow);
    }
    if (current.containsRow) {
      entered.add(tree.seek(position).getRow());
    }
    for (int other = Math.min(before.others, current.others);
        other < Math.max(before.others, current.others);
        other++) {
      int listed = other < current.position ? other : other + 1;
      T row = tree.seek(RankQueries.toListedPosition(tree, listed, ties)).getRow();
      (other < before.others ? left : entered).add(row);
    }
    return new Change<>((K) tree.key, Results.copyList(left), Results.copyList(entered));
  }

  <T> List<T> getTopRows(OrderStatisticTree<T> tree) {
    return RankQueries.getTop(tree, n, ties).stream().map(Ranked::row).toList();
  }

  /** Returns the change since {@link #getTopRows}, if there is one. */
  @SuppressWarnings({"unchecked", "NullAway"}) // A tree has its group's key.
  <T, K extends @Nullable Object> @Nullable Change<T, K> computeDifference(
      List<T> before, OrderStatisticTree<T> tree) {
    K key = (K) tree.key;
    return Changes.combine(
        List.of(
            new Change<>(key, before, List.of()), new Change<>(key, List.of(), getTopRows(tree))),
        _ -> false);
  }
}
