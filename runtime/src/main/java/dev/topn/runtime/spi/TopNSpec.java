package dev.topn.runtime.spi;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.BufferKind;
import dev.topn.runtime.internal.buffer.DistinctIdBuffer;
import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.buffer.RowOrder;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a selector retains, and what it may assume. Generated code only passes it on.
 *
 * @param n how many rows each group retains
 * @param ties the tie rule
 * @param incremental whether users hold the selector, so that it must outlive an exception from
 *     their code
 * @param countsRows whether each group's rows are counted too
 * @param hasStableRows whether all rows exist before the call, so that their source cannot reuse
 *     one
 * @param eager whether it must be known of each row, as it arrives, if it is retained
 * @param id reads the id of which a group retains only one row
 */
public record TopNSpec(
    int n,
    Ties ties,
    boolean incremental,
    boolean countsRows,
    boolean hasStableRows,
    boolean eager,
    @Nullable Function<?, ?> id) {
  public static final TopNSpec TOP_1 = of(1, Ties.FIRST);

  public TopNSpec {
    requireNotNegative("n", n);
    Objects.requireNonNull(ties, "ties must not be null");
  }

  public static int requireNotNegative(String name, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " must not be negative, but is " + value);
    }
    return value;
  }

  public static TopNSpec of(int n, Ties ties) {
    return new TopNSpec(n, ties, false, false, false, false, null);
  }

  /** Like {@link #of}, for a result that lists a group even if it shows none of its rows. */
  public static TopNSpec ofEveryGroup(int n, Ties ties) {
    return of(n == 0 ? 1 : n, ties);
  }

  public static TopNSpec createIncremental(int n, Ties ties) {
    return new TopNSpec(n, ties, true, false, false, false, null);
  }

  public TopNSpec withRowCounts() {
    return new TopNSpec(n, ties, incremental, true, hasStableRows, eager, id);
  }

  public TopNSpec withStableRows() {
    return new TopNSpec(n, ties, incremental, countsRows, true, eager, id);
  }

  public TopNSpec distinctBy(Function<?, ?> id) {
    return new TopNSpec(n, ties, incremental, countsRows, hasStableRows, eager, id);
  }

  public TopNSpec withEagerRetention() {
    // Without a limit, every row is retained.
    return new TopNSpec(n, ties, incremental, countsRows, hasStableRows, n < Integer.MAX_VALUE, id);
  }

  public boolean hasFixedSize() {
    return ties == Ties.FIRST || ties == Ties.LAST;
  }

  @SuppressWarnings("unchecked") // The id comes from a ranking of these rows.
  <T> GroupedTopNBuffer<T> createBuffer(
      RowOrder<T> order, @Nullable RowReuseDetector<T, ?> detector, int capacity) {
    if (id == null) {
      return BufferKind.choose(
              n, ties, incremental, eager || (incremental && !order.canCompareSafely()))
          .create(order, n, ties, capacity);
    }
    Function<T, ?> idOfRow = (Function<T, ?>) id;
    return new DistinctIdBuffer<>(
        order,
        detector == null ? idOfRow : entry -> idOfRow.apply(detector.unwrapChecked(entry)),
        n,
        ties,
        capacity);
  }

  /**
   * Whether a row may wait in a batch, past the call that added it. In an incremental table it may
   * not if it could throw there, or evict any number of tied rows.
   */
  boolean mayDefer(RowOrder<?> order) {
    return !incremental || (id == null && order.canCompareSafely() && hasFixedSize());
  }

  /**
   * Like {@link #mayDefer}, where keys wait too. Only those of known classes cannot throw or
   * change.
   */
  public boolean mayDeferKeys(RankingDefinition<?, ?> ranking) {
    return !incremental || (mayDefer(ranking) && allCompareSafely(ranking.keyTypes()));
  }

  /** A stream here would take a tenth of a small accumulator's time. */
  private static boolean allCompareSafely(List<Class<?>> keyTypes) {
    for (Class<?> type : keyTypes) {
      if (!type.isPrimitive() && type != String.class && type != UUID.class) {
        return false;
      }
    }
    return true;
  }
}
