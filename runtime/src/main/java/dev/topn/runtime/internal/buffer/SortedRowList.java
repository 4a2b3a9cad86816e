package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.PeerGroup.Link;
import dev.topn.runtime.internal.support.Capacity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One group's rows, linked from best to worst, under a tree of their peer groups. */
@SuppressWarnings("ReferenceEquality")
class SortedRowList<T> extends PeerGroupTreap<T> {
  int size;
  int peerGroupCount;
  private @Nullable Link<T> best;
  private @Nullable Link<T> worst;

  /** Where the last read stopped, so that sequential reads cost O(1) each. */
  private @Nullable Link<T> cursor;

  private int cursorIndex;

  /** Returns a link for a row, which has its insertion point and is not yet in the list. */
  Link<T> prepare(long score, T row, GroupedTopNBuffer<T> owner) {
    PeerGroup<T> better = null;
    // Ascending input beats the best score, and needs no search.
    PeerGroup<T> node = best != null && score > best.peerGroup.score ? null : root;
    while (node != null) {
      int sign =
          score == node.score
              ? owner.compareEqualScores(row, node.first.row)
              : score > node.score ? -1 : 1;
      if (sign == 0) {
        return prepare(row, node, owner.ties == Ties.LAST ? node.first.better : node.last);
      }
      better = sign > 0 ? node : better;
      node = sign > 0 ? node.right : node.left;
    }
    return prepare(row, new PeerGroup<>(score), better == null ? null : better.last);
  }

  private static <T> Link<T> prepare(T row, PeerGroup<T> peerGroup, @Nullable Link<T> better) {
    Link<T> link = new Link<>(row, peerGroup);
    link.better = better;
    return link;
  }

  /** Puts a link after its {@code better}: a prepared one, or the one last removed. */
  void insert(Link<T> link) {
    Link<T> better = link.better;
    Link<T> worse = better == null ? best : better.worse;
    join(better, link);
    join(link, worse);
    PeerGroup<T> peerGroup = link.peerGroup;
    if (better == null || better.peerGroup != peerGroup) {
      peerGroup.first = link;
    }
    if (worse == null || worse.peerGroup != peerGroup) {
      peerGroup.last = link;
    }
    if (peerGroup.size++ == 0) {
      attach(
          peerGroup,
          better == null ? null : better.peerGroup,
          worse == null ? null : worse.peerGroup);
      peerGroupCount++;
    }
    size = Capacity.checkRowCount(size + 1L);
  }

  void remove(Link<T> link) {
    join(link.better, link.worse);
    PeerGroup<T> peerGroup = link.peerGroup;
    if (--peerGroup.size == 0) {
      detach(peerGroup);
      peerGroupCount--;
    } else if (peerGroup.first == link) {
      peerGroup.first = Objects.requireNonNull(link.worse);
    } else if (peerGroup.last == link) {
      peerGroup.last = Objects.requireNonNull(link.better);
    }
    size--;
  }

  private void join(@Nullable Link<T> better, @Nullable Link<T> worse) {
    if (better == null) {
      best = worse;
    } else {
      better.worse = worse;
    }
    if (worse == null) {
      worst = better;
    } else {
      worse.better = better;
    }
    cursor = null;
  }

  /** Whether a link is in the list. One that was removed still points at its old neighbours. */
  final boolean contains(Link<T> link) {
    return (link.better == null ? best : link.better.worse) == link;
  }

  final @Nullable Link<T> getBest() {
    return best;
  }

  Link<T> getWorst() {
    return Objects.requireNonNull(worst);
  }

  Link<T> get(int index) {
    Link<T> link = cursor;
    if (link == null || index == 0 || index == size - 1) {
      cursorIndex = index < size / 2 ? 0 : size - 1;
      link = Objects.requireNonNull(cursorIndex == 0 ? best : worst);
    }
    for (; cursorIndex < index; cursorIndex++) {
      link = Objects.requireNonNull(link.worse);
    }
    for (; cursorIndex > index; cursorIndex--) {
      link = Objects.requireNonNull(link.better);
    }
    cursor = link;
    return link;
  }
}
