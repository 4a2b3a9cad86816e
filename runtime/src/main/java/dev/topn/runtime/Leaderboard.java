package dev.topn.runtime;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Holds one row for each id, ranked within its group, while rows change and leave. Get one from
 * {@link Ranking#leaderboard}. This interface is not for users to implement.
 *
 * <p>Each answer equals {@link Ranking#rank} over the present rows, taken in the order in which
 * they reached their present key and order values. So whoever got a score first stays ahead. A call
 * takes logarithmic time, and more only for the rows that it takes or returns.
 *
 * <p>It is safe for any number of threads, and each call is atomic. If an accessor, comparator or
 * function throws, the board is as it was. A null row or id throws {@link NullPointerException},
 * and a negative number {@link IllegalArgumentException}. An unknown id or key gives an empty
 * answer.
 *
 * <p>It is serializable if its rows are, as an {@link Accumulator} is. Listeners are not stored.
 *
 * @param <T> the type of the rows
 * @param <K> the type of the key; {@link Void} when all rows form one group, whose key is null
 * @param <I> the type of the ids, which are unique across groups
 */
public interface Leaderboard<T, K extends @Nullable Object, I> extends Serializable {
  /**
   * Adds a row, and returns the one of its id that it replaced. If its key and order values are
   * those of that row, it keeps its position. A mutable row may be changed and then put again:
   * ranks are exact once every changed row has been put.
   *
   * @throws IllegalStateException if this board holds the same mutable object under another id
   */
  Optional<T> put(T row);

  /** Puts each row, or none if any fails. An empty board is loaded in bulk, which is faster. */
  void putAll(Iterable<? extends T> rows);

  /**
   * Replaces a row by a function of it, and returns the new row. The function may read this board,
   * and other threads wait for it.
   *
   * @throws IllegalArgumentException if the new row has another id
   * @throws IllegalStateException if the function tries to change this board
   */
  Optional<T> update(I id, UnaryOperator<T> change);

  /**
   * Adds a row if its id has none, and otherwise replaces the current row by {@code
   * combine.apply(current, row)}. Returns the row that is then held. The function may read this
   * board, and other threads wait for it.
   *
   * @throws IllegalArgumentException if the combined row has another id
   * @throws IllegalStateException if the function tries to change this board
   */
  T mergeRow(T row, BinaryOperator<T> combine);

  /** Removes a row, and returns it. A group is gone with its last row. */
  Optional<T> remove(I id);

  /** Removes a group, and returns its rows, best first. */
  List<T> removeGroup(K key);

  /** Removes all but a group's best {@code n} rows, and returns those removed, best first. */
  List<T> trimGroup(K key, int n);

  /**
   * Removes the rows that meet a condition, and returns them in the order of {@link #rows}. It
   * tests every row before it removes any. The condition may read this board.
   *
   * @throws IllegalStateException if the condition tries to change this board
   */
  List<T> removeRows(Predicate<? super T> condition);

  /** Returns the row of an id. */
  Optional<T> get(I id);

  /** Returns a row with its three numbers, within its group. */
  Optional<Ranked<T>> rankOf(I id);

  /** Returns what {@link #rankOf} would after {@link #put} of this row, and changes nothing. */
  Ranked<T> previewRank(T row);

  /**
   * Returns SQL's {@code percent_rank}: {@code (rank - 1) / (group size - 1)}, or 0 for a group's
   * only row.
   */
  OptionalDouble getPercentRank(I id);

  /**
   * Returns the rows of some ids, best first and numbered among themselves. Each group is numbered
   * separately, and groups are in the order of their first id. Unknown and repeated ids are
   * skipped.
   */
  List<Ranked<T>> rankSubset(Collection<? extends I> ids);

  /** Returns every group's best {@code n} rows as one list, in the order of {@link #keys}. */
  List<Ranked<T>> select(int n);

  /** Returns every group's {@link #page} as one list, in the order of {@link #keys}. */
  List<Ranked<T>> selectPage(int offset, int limit);

  /**
   * Returns up to {@code limit} of the rows between two bounds, after the best {@code offset} of
   * them, with their numbers in the group. The bounds are inclusive and may be in either order.
   * Only their key and order values are read.
   *
   * @throws IllegalArgumentException if the bounds have different keys
   */
  List<Ranked<T>> getRange(T bound, T otherBound, int offset, int limit);

  /**
   * Counts the rows between two bounds, which are as for {@link #getRange}.
   *
   * @throws IllegalArgumentException if the bounds have different keys
   */
  int countRange(T bound, T otherBound);

  /** Returns a group's best {@code n} rows. The earlier row wins a tie. */
  List<Ranked<T>> top(K key, int n);

  /** Returns a group's best {@code n} rows, under a tie rule. */
  List<Ranked<T>> top(K key, int n, Ties ties);

  /** Returns up to {@code limit} rows of a group, after its best {@code offset}. */
  List<Ranked<T>> page(K key, int offset, int limit);

  /** Returns a row with its neighbours, truncated at the group's ends. */
  List<Ranked<T>> around(I id, int before, int after);

  /** Returns how many rows there are in all. */
  int size();

  /** Returns how many rows a group has. */
  int size(K key);

  /** Returns a snapshot of the groups' keys, the oldest first. */
  Set<K> keys();

  /** Returns a snapshot of every row, in an order that rebuilds this board when they are put. */
  List<T> rows();

  /**
   * Runs several reads of this board against one state, and returns their result. Writers wait for
   * it, so it must not wait for another thread that uses this board.
   *
   * @throws IllegalStateException if {@code reads} tries to change this board
   */
  <R extends @Nullable Object> R readAtomically(Supplier<R> reads);

  /**
   * Returns a publisher of a group's best {@code n} rows. Each subscriber receives the current
   * list, and then the latest list whenever that differs and it has demand. Intermediate lists are
   * dropped, so a slow subscriber takes constant memory and delays no writer.
   *
   * <p>Subscribers run on the executor. The publisher never completes, and signals an error if the
   * executor rejects a task. What a subscriber throws cancels its subscription, and goes to that
   * thread's uncaught-exception handler.
   */
  Flow.Publisher<List<Ranked<T>>> publishTop(K key, int n, Ties ties, Executor executor);

  /**
   * Takes a snapshot of every group's best {@code n} rows, and notifies a listener of each later
   * change to them, in the order of the calls. Another thread may call the listener before this
   * returns.
   *
   * <p>Listeners run one at a time, on writers' threads and outside the board's lock, so they may
   * call it. What a listener throws goes to that thread's uncaught-exception handler, and stops
   * neither the call nor other listeners.
   *
   * <p><b>Backpressure.</b> A writer delivers its own changes. While it does, up to 16 other writes
   * leave their changes to it and return at once. Any further write takes effect, waits
   * uninterruptibly for its turn, and then delivers its own. A listener's write never waits where
   * that would deadlock, on this board or another. So a listener may write, but must not wait for a
   * lock that a writer holds, or for another thread's writes.
   */
  SnapshotWatch<T> watch(int n, Ties ties, Consumer<Change<T, K>> listener);

  /** A listener's subscription. */
  interface Watch extends AutoCloseable {
    /**
     * Cancels the subscription. Only a change that another thread has begun to deliver may still
     * arrive.
     */
    @Override
    void close();
  }

  /**
   * A subscription with the state that its first change applies to.
   *
   * @param <T> the type of the rows
   */
  interface SnapshotWatch<T> extends Watch {
    /** Returns every group's best rows at the moment of subscription, group by group. */
    List<T> getInitialRows();
  }

  /**
   * What one call did to a group's best rows. Removing {@code left} and then adding {@code entered}
   * keeps a copy of them exact. A row that is replaced is in both. When a call moves one row
   * between groups, the change to its old group is delivered first.
   *
   * @param key the group's key
   * @param left the rows that are no longer among the best
   * @param entered the rows that now are
   * @param <T> the type of the rows
   * @param <K> the type of the key
   */
  record Change<T, K extends @Nullable Object>(K key, List<T> left, List<T> entered) {}
}
