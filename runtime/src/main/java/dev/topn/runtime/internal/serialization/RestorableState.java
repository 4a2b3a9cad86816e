package dev.topn.runtime.internal.serialization;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * State that is stored as {@link StateSnapshot}.
 *
 * <p>It is written under its own name and not through a serialization proxy, which rows that refer
 * back to it would be left pointing at. For the same reason it is rebuilt only when the whole graph
 * has been read, or when first used.
 *
 * @param <S> the type of its live form
 */
public abstract class RestorableState<T, K extends @Nullable Object, S> {
  private volatile @Nullable S state;
  private @Nullable StateSnapshot<T, K> pendingSnapshot;

  /** For an instance that is being deserialized. */
  protected RestorableState() {}

  protected RestorableState(S state) {
    this.state = state;
  }

  protected abstract StateSnapshot<T, K> takeSnapshot();

  protected abstract S rebuild(StateSnapshot<T, K> snapshot);

  final synchronized void setSnapshot(StateSnapshot<T, K> snapshot) {
    pendingSnapshot = snapshot;
  }

  /** Returns the live form, which it first rebuilds if it has received a snapshot. */
  public final S getState() {
    S current = state;
    return current != null ? current : restore();
  }

  private synchronized S restore() {
    S current = state;
    if (current == null) {
      current =
          rebuild(Objects.requireNonNull(pendingSnapshot, "the state is still being deserialized"));
      state = current;
      pendingSnapshot = null;
    }
    return current;
  }
}
