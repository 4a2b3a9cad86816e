package dev.topn.runtime.internal.buffer;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one group that tie with each other. It is a node of that group's {@link PeerGroupTreap}.
 */
final class PeerGroup<T> {
  /** A row, in its group's linked list from best to worst. */
  static final class Link<T> {
    final T row;
    final PeerGroup<T> peerGroup;
    @Nullable Link<T> better;
    @Nullable Link<T> worse;

    /** Its id, where rows are distinct by one. */
    @Nullable Object id;

    Link(T row, PeerGroup<T> peerGroup) {
      this.row = row;
      this.peerGroup = peerGroup;
    }
  }

  final long score;
  final int priority = ThreadLocalRandom.current().nextInt();
  int size;

  @SuppressWarnings("NullAway.Init") // Set with the first row, before anyone reads it.
  Link<T> first;

  @SuppressWarnings("NullAway.Init")
  Link<T> last;

  @Nullable PeerGroup<T> parent;
  @Nullable PeerGroup<T> left;
  @Nullable PeerGroup<T> right;

  PeerGroup(long score) {
    this.score = score;
  }
}
