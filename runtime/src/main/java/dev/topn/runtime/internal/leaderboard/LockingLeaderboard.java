package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.internal.notification.NotificationQueue;
import dev.topn.runtime.internal.notification.TopFeed;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A board behind a read-write lock. It notifies listeners after releasing the lock. */
public final class LockingLeaderboard<T, K extends @Nullable Object> {
  private final RowReader<T, K> reader;

  private final LeaderboardState<T, K> state;
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();

  private final NotificationQueue notifications = new NotificationQueue();

  public LockingLeaderboard(RowReader<T, K> reader, LeaderboardState<T, K> state) {
    this.reader = reader;
    this.state = state;
  }

  public <R extends @Nullable Object> R read(Function<LeaderboardQueries<T, K>, R> reading) {
    lock.readLock().lock();
    try {
      return reading.apply(state.getQueries());
    } finally {
      lock.readLock().unlock();
    }
  }

  public <R extends @Nullable Object> R write(Function<LeaderboardState<T, K>, R> writing) {
    if (lock.isWriteLockedByCurrentThread()) {
      throw new IllegalStateException(
          "A function, condition or comparator that a write calls must not change the leaderboard");
    }
    if (lock.getReadHoldCount() > 0) {
      throw new IllegalStateException(
          "Cannot change a leaderboard inside readAtomically or a comparator. Use mergeRow or update, or write afterwards");
    }
    R result;
    List<TopFeed> changedFeeds;
    Runnable delivery;
    lock.writeLock().lock();
    try {
      result = writing.apply(state);
      delivery = notifications.submit(state.watchers.drainNotifications());
      changedFeeds = state.watchers.drainChangedFeeds();
    } finally {
      lock.writeLock().unlock();
    }
    delivery.run();
    // After the delivery: a subscriber that writes inline could otherwise wait for this thread's
    // turn.
    changedFeeds.forEach(TopFeed::signalChange);
    return result;
  }

  public Optional<T> put(T row) {
    PreparedRow<T, K> prepared = reader.read(row);
    return write(locked -> Optional.ofNullable(locked.put(prepared)));
  }

  public void putAll(Iterable<? extends T> rows) {
    List<PreparedRow<T, K>> all = reader.readAll(rows, /* areRetained= */ false);
    write(locked -> {
      locked.putAll(all);
      return all;
    });
  }

  public Optional<T> update(Object id, UnaryOperator<T> change) {
    return write(locked -> {
      T current = locked.getQueries().get(id);
      return current == null
          ? Optional.empty()
          : Optional.of(putResult(id, change.apply(current), "change"));
    });
  }

  public T mergeRow(T row, BinaryOperator<T> combine) {
    Object id = reader.readId(row);
    return write(locked -> {
      T current = locked.getQueries().get(id);
      return putResult(id, current == null ? row : combine.apply(current, row), "combine");
    });
  }

  /** Puts what a user's function has returned, under the write lock, and returns the row held. */
  private T putResult(Object id, @Nullable T result, String function) {
    if (result == null) {
      throw new NullPointerException(function + " must not return null");
    }
    PreparedRow<T, K> prepared = reader.read(result);
    if (!prepared.id().equals(id)) {
      throw new IllegalArgumentException(
          "%s must return a row with the same id, but %s became %s. Remove the row, and put the new one."
              .formatted(function, id, prepared.id()));
    }
    state.put(prepared);
    return prepared.row();
  }

  public Leaderboard.SnapshotWatch<T> watch(
      TopNSpec spec, Consumer<Leaderboard.Change<T, K>> listener) {
    TopWindow window = new TopWindow(spec.n(), spec.ties());
    // Under the lock, so that no write comes between the snapshot and the first change.
    return read(queries ->
        new ListenerWatch<>(
            queries.getTopRows(window), state.watchers.addListener(window, listener)));
  }

  private record ListenerWatch<T>(List<T> initialRows, Runnable removeListener)
      implements Leaderboard.SnapshotWatch<T> {
    @Override
    public List<T> getInitialRows() {
      return initialRows;
    }

    @Override
    public void close() {
      removeListener.run();
    }
  }

  public Flow.Publisher<List<Ranked<T>>> publishTop(K key, TopNSpec spec, Executor executor) {
    return state.watchers.feeds.createPublisher(
        key,
        spec,
        reader.getRanking(),
        () -> read(queries -> queries.top(key, spec.n(), spec.ties())),
        executor);
  }

  public RowReader<T, K> getReader() {
    return reader;
  }
}
