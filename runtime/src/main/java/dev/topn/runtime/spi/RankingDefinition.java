package dev.topn.runtime.spi;

import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.table.DenseThresholds;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The operations on a ranking's rows that the algorithms use. Generated code and the modifiers
 * supply it.
 *
 * <p>It must have no field and not be serializable, since stored rankings extend it.
 */
public abstract class RankingDefinition<T, K extends @Nullable Object> implements RowOrder<T> {
  protected RankingDefinition() {}

  /** Whether the greatest row is the best. */
  public abstract boolean isHighest();

  /** Returns the declared class of each part of a key. */
  public abstract List<Class<?>> keyTypes();

  /** Returns the row type's name, for messages. */
  public abstract String getRowType();

  /** Names the key members. Stored accumulators hold this text, so its form must not change. */
  public abstract String describeKeyColumns();

  /** Names the order columns, with the same care. */
  public abstract String describeOrderColumns();

  /**
   * Returns all that is read of a row: a field as {@code name}, and a method as {@code name()}. It
   * is empty if the row is handed to other code, which may read anything.
   */
  public List<String> getMembersRead() {
    return List.of();
  }

  /** Returns the member that each part of the key is, or an empty list if the key is computed. */
  public List<String> getKeyMembers() {
    List<String> members = getMembersRead();
    return members.isEmpty() ? members : members.subList(0, keyTypes().size());
  }

  /** Whether a row's annotated members, or what a comparator reads, may change. */
  public boolean hasMutableColumns() {
    return false;
  }

  /** Whether a row's key, id or order values may change. */
  public boolean rowsMayChange() {
    return hasMutableColumns();
  }

  /** Whether nothing in a row can change, so that no function of it can either. */
  public boolean isRowImmutable() {
    return false;
  }

  /** Returns the row's current order values, if they may change and can be read. */
  public @Nullable OrderSnapshot<T> captureOrder(T row) {
    return null;
  }

  /** Whether a row's order may change in a way that {@link #captureOrder} does not preserve. */
  public boolean hasOpaqueOrder() {
    return false;
  }

  /** Returns a number that is never greater for a worse row. See {@link OrderScores}. */
  public abstract long computeScore(T row);

  /** Returns the codec of a key that is never null and fits in a {@code long}, or else null. */
  public @Nullable GroupKeyCodec<K> getKeyCodec() {
    return null;
  }

  /** Returns the code of the row's key if there is a codec, and otherwise its hash code. */
  public long encodeKey(T row) {
    return Objects.hashCode(key(row));
  }

  /**
   * Whether this has {@link #filter}, as it does if rows have scores and every key has a code. Then
   * {@link #createSelector} gives a {@link CodedKeySelector}.
   */
  public boolean hasFilter() {
    return false;
  }

  /**
   * Adds the rows of a range that reach their {@link DenseThresholds} to those found. In a loop
   * that may also search, the JIT loads the thresholds again for each row, and the call takes a
   * fifth longer.
   */
  public void filter(
      List<? extends T> rows,
      int from,
      int to,
      CandidateBlock result,
      long[] thresholds,
      long first) {
    throw new UnsupportedOperationException();
  }

  /** Whether a score reaches its code's threshold, or there is none. */
  protected static boolean reachesThreshold(long code, long score, long[] thresholds, long first) {
    return DenseThresholds.reaches(code, score, thresholds, first);
  }

  /** Returns an empty selector whose loops read the row type directly. */
  public abstract TopNSelector<T, K> createSelector(TopNSpec spec);

  @Override
  public boolean canCompareSafely() {
    return isScoreExact();
  }

  /**
   * Runs all user code that a table will run on this row, so that one which throws is never kept.
   */
  public void validateRow(T row) {
    if (!isScoreExact()) {
      compare(checkRow(row), row);
    }
  }

  /** Applies this ranking's modifiers to a spec. */
  public TopNSpec refineSpec(TopNSpec spec) {
    return spec;
  }

  /** Returns the function that copies a retained row, if there is one. */
  public @Nullable UnaryOperator<T> getCopier() {
    return null;
  }

  /**
   * Returns an equal ranking for one thread, with as few calls as can be between it and the rows.
   */
  public RankingDefinition<T, K> withoutParallel() {
    return this;
  }

  public boolean isDistinct() {
    return false;
  }

  /** Whether no modifier copies rows, or drops them for their id. */
  public final boolean retainsRowsAsGiven() {
    return getCopier() == null && !isDistinct();
  }

  /** Returns the id by which rows are distinct, if they are. */
  public @Nullable Object readId(T row) {
    return null;
  }

  public boolean isParallel() {
    return false;
  }

  /** Like calling {@link #keyTypes}, without allocating its list. */
  public final boolean hasKey() {
    return !describeKeyColumns().isEmpty();
  }

  /** Returns the row, or throws if it is null. */
  public final T checkRow(@Nullable T row) {
    if (row == null) {
      throw new NullPointerException("Cannot rank a null row of " + getRowType());
    }
    return row;
  }

  /** Returns the row's key. A ranking that has one overrides this. */
  @SuppressWarnings("NullAway") // Without a key, K is a nullable Void.
  public K key(T row) {
    checkRow(row);
    return null;
  }

  /** Returns the value of each part of a key. */
  public List<@Nullable Object> keyParts(K key) {
    return hasKey() ? Collections.singletonList(key) : List.of();
  }

  /** Returns the user's functions that are part of this ranking, by their role. */
  public Map<String, Object> getFunctions() {
    return Map.of();
  }
}
