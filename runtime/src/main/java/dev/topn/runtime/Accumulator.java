package dev.topn.runtime;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each group's best rows as they arrive. Any number of threads may read or serialize it while
 * none writes, so a read-write lock around it is enough. This interface is not for users to
 * implement.
 *
 * <p>If an accessor, comparator, {@code hashCode} or {@code equals} throws during {@link #add} or
 * {@link #merge}, the exception reaches the caller and the accumulator keeps what it had.
 *
 * <p><b>Rows are retained by reference.</b> If the key, id or order value of a retained row is
 * mutated, any call that would return or compare that row throws {@link IllegalStateException}.
 * Other groups can still be read. Use {@link Ranking#copying} for rows that change.
 *
 * <p>An accumulator is serializable if its rows are. The serialized form holds the ranking, n, the
 * tie rule and the rows kept, and later releases read it. It is deserialized unchanged, or is
 * rejected with the cause: when the annotations or a lambda's code have changed, say, or a row's
 * key.
 *
 * @param <T> the type of the rows
 * @param <K> the type of the key; {@link Void} when all rows form one group, whose key is null
 */
public interface Accumulator<T, K extends @Nullable Object> extends Serializable {
  /**
   * Offers a row.
   *
   * @throws NullPointerException if the row is null
   * @throws IllegalStateException if it finds that a retained row has been mutated or reused
   */
  void add(T row);

  /** Offers each row, as {@link #add} does. If that throws, the rows before it stay added. */
  void addAll(Iterable<? extends T> rows);

  /**
   * Adds the rows of {@code later} as if they came next, and leaves it unchanged. Merging an
   * accumulator with itself is as if its input came a second time.
   *
   * @throws IllegalArgumentException if {@code later} has another ranking, n or tie rule
   */
  void merge(Accumulator<T, K> later);

  /** Returns a snapshot of one group's rows, best first. It is empty for an unknown key. */
  List<T> get(K key);

  /** Returns a snapshot of every group, in the order first seen. Adding may go on. */
  Map<K, List<T>> result();

  /**
   * Returns a snapshot of the rows kept, in an order that rebuilds this accumulator when they are
   * added to an empty one. It is the form to hand to any serializer or state store.
   */
  List<T> rows();
}
