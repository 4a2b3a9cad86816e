package dev.topn.runtime;

import dev.topn.runtime.kernel.ComparatorRanking;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * How one type's rows are grouped and ordered, as a value. Get one from a generated class, or from
 * {@link #of}. Rankings are immutable and safe to share between threads. This interface is not for
 * users to implement.
 *
 * <p>Results are unmodifiable, and list groups in the order first seen, each with its best row
 * first. Each map is a {@link java.util.SequencedMap}. A null row, or a null argument, throws
 * {@link NullPointerException}.
 *
 * @param <T> the type of the rows
 * @param <K> the type of the key; {@link Void} when all rows form one group, whose key is null
 */
public interface Ranking<T, K extends @Nullable Object> extends Serializable {
  /**
   * Returns the ranking of one group whose greatest row is the best. It is serializable if the
   * comparator is.
   */
  static <T> Ranking<T, @Nullable Void> of(Comparator<? super T> order) {
    return ComparatorRanking.of(order);
  }

  /** Returns the ranking in the opposite direction. A null order value still ranks last. */
  Ranking<T, K> reversed();

  /** Returns a ranking with the same order and this key, which is grouped by {@code equals}. */
  <J extends @Nullable Object> Ranking<T, J> groupedBy(RowFunction<? super T, ? extends J> key);

  /** Returns a ranking with the same order, in which all rows form one group. */
  Ranking<T, @Nullable Void> ungrouped();

  /**
   * Returns a ranking of only the best row of each id in each group. Among equals that is the
   * earliest, or the latest under {@link Ties#LAST}.
   *
   * <p>Memory follows the rows kept. Under {@link Ties#DENSE_RANK} with n above 1 it follows the
   * ids seen, since any of them may move up when those above it come to tie.
   *
   * @throws IllegalStateException if this ranking is distinct by an id already
   */
  Ranking<T, K> distinctBy(RowFunction<? super T, ? extends @Nullable Object> id);

  /**
   * Returns a ranking for a source that reuses its row objects. It keeps a copy of each row that is
   * among the top n when it is added, and reads the key and id that it keeps from that copy.
   */
  Ranking<T, K> copying(RowFunction<? super T, ? extends T> copy);

  /**
   * Returns a ranking whose calls on a large array-backed list also use the common pool, and give
   * the same result. Accessors and functions are then called from several threads. A concurrent or
   * synchronized list is copied first, and any other input is read on the caller's thread.
   */
  Ranking<T, K> parallel();

  /** Finds each group's best row. The earlier row wins a tie. */
  Map<K, T> best(Iterable<? extends T> rows);

  /** Collects each group's best row. The earlier row wins a tie. */
  Collector<T, ?, Map<K, T>> best();

  /**
   * Finds each group's best {@code n} rows. The earlier row wins a tie.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Map<K, List<T>> top(Iterable<? extends T> rows, int n);

  /**
   * Finds each group's best {@code n} rows, under a tie rule.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Map<K, List<T>> top(Iterable<? extends T> rows, int n, Ties ties);

  /**
   * Collects each group's best {@code n} rows. The earlier row wins a tie.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Collector<T, ?, Map<K, List<T>>> top(int n);

  /**
   * Collects each group's best {@code n} rows, under a tie rule.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Collector<T, ?, Map<K, List<T>>> top(int n, Ties ties);

  /**
   * Finds up to {@code limit} rows of each group, after its best {@code offset}. The earlier row
   * wins a tie. A group that is too short has an empty list.
   *
   * @throws IllegalArgumentException if {@code offset} or {@code limit} is negative
   */
  Map<K, List<T>> page(Iterable<? extends T> rows, int offset, int limit);

  /**
   * Finds the rows of {@link #top(Iterable, int, Ties)} as one list, group after group.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  List<T> select(Iterable<? extends T> rows, int n, Ties ties);

  /**
   * Finds each group's best {@code n} rows, and counts all of its rows. With an {@code n} of 0 it
   * only counts.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  List<Group<T, K>> groups(Iterable<? extends T> rows, int n, Ties ties);

  /**
   * Collects what {@link #groups(Iterable, int, Ties)} finds.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Collector<T, ?, List<Group<T, K>>> groups(int n, Ties ties);

  /** Returns the key of the row's group, which is null when all rows form one group. */
  K key(T row);

  /**
   * Returns the declared class of each {@code @GroupBy} member, in key order. A key from {@link
   * #groupedBy} is one {@code Object}.
   */
  List<Class<?>> keyTypes();

  /** Returns the value of each {@code @GroupBy} member in a key, in key order. */
  List<@Nullable Object> keyParts(K key);

  /** Returns a serializable comparator that puts the best row first. It ignores keys. */
  Comparator<T> order();

  /**
   * Returns an empty accumulator that keeps each group's best {@code n} rows.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  Accumulator<T, K> accumulator(int n, Ties ties);

  /**
   * Returns an empty leaderboard, which holds one row for each id.
   *
   * @throws IllegalStateException if this ranking has {@link #distinctBy} or {@link #parallel}
   */
  <I> Leaderboard<T, K, I> leaderboard(RowFunction<? super T, ? extends I> id);

  /** Numbers every row. Groups come in the order first seen, each with its best row first. */
  List<Ranked<T>> rank(Iterable<? extends T> rows);

  /**
   * Numbers the rows that {@code n} and {@code ties} keep, group after group.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  List<Ranked<T>> rank(Iterable<? extends T> rows, int n, Ties ties);
}
