package dev.topn.runtime.internal.buffer;

import org.jspecify.annotations.Nullable;

/**
 * A treap of peer groups, the best leftmost: expected O(log k) to search, and O(1) to attach or
 * detach.
 *
 * <p>A {@code TreeMap} would call the comparator in order to remove. Here a peer group is attached
 * beside its neighbours and detached by reference, so a change can be undone when that comparator
 * throws.
 */
@SuppressWarnings("ReferenceEquality")
class PeerGroupTreap<T> {
  @Nullable PeerGroup<T> root;

  /** Puts a peer group between two that are next to each other, either of which may be missing. */
  final void attach(
      PeerGroup<T> peerGroup, @Nullable PeerGroup<T> better, @Nullable PeerGroup<T> worse) {
    if (better != null && better.right == null) {
      better.right = peerGroup;
      peerGroup.parent = better;
    } else if (worse != null) {
      worse.left = peerGroup;
      peerGroup.parent = worse;
    } else {
      root = peerGroup;
    }
    while (peerGroup.parent != null && peerGroup.parent.priority < peerGroup.priority) {
      rotateUp(peerGroup, peerGroup.parent);
    }
  }

  final void detach(PeerGroup<T> peerGroup) {
    while (peerGroup.left != null && peerGroup.right != null) {
      rotateUp(
          peerGroup.left.priority > peerGroup.right.priority ? peerGroup.left : peerGroup.right,
          peerGroup);
    }
    replace(peerGroup, peerGroup.left != null ? peerGroup.left : peerGroup.right);
    peerGroup.parent = null;
    peerGroup.left = null;
    peerGroup.right = null;
  }

  /** Rotates a peer group above its parent. */
  private void rotateUp(PeerGroup<T> peerGroup, PeerGroup<T> parent) {
    replace(parent, peerGroup);
    PeerGroup<T> crossing;
    if (parent.left == peerGroup) {
      crossing = peerGroup.right;
      parent.left = crossing;
      peerGroup.right = parent;
    } else {
      crossing = peerGroup.left;
      parent.right = crossing;
      peerGroup.left = parent;
    }
    parent.parent = peerGroup;
    if (crossing != null) {
      crossing.parent = parent;
    }
  }

  private void replace(PeerGroup<T> peerGroup, @Nullable PeerGroup<T> with) {
    PeerGroup<T> parent = peerGroup.parent;
    if (parent == null) {
      root = with;
    } else if (parent.left == peerGroup) {
      parent.left = with;
    } else {
      parent.right = with;
    }
    if (with != null) {
      with.parent = parent;
    }
  }
}
