package dev.topn.runtime.kernel;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Group;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.RowFunction;
import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.execution.AccumulatorState;
import dev.topn.runtime.internal.execution.TopNExecutor;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * The base of every ranking: each call, over what a subclass knows of the rows.
 *
 * <p>This class's name and its one field are part of an accumulator's stored form.
 */
public abstract class GeneratedRanking<T, K extends @Nullable Object>
    extends RankingDefinition<T, K> implements Ranking<T, K> {
  private static final long serialVersionUID = 1L;

  /** Whether the greatest row is the best. */
  protected final boolean highest;

  GeneratedRanking(boolean highest) {
    this.highest = highest;
  }

  @Override
  public final boolean isHighest() {
    return highest;
  }

  /** Returns the better row, or {@code a} if they tie. */
  public final T chooseBetter(T a, T b) {
    return compare(checkRow(a), checkRow(b)) <= 0 ? a : b;
  }

  @Override
  public final Comparator<T> order() {
    return new BestFirst<>(this);
  }

  @Override
  public abstract GeneratedRanking<T, K> reversed();

  /** Returns this ranking in the form that modifiers change. */
  DerivedRanking<T, K> toDerived() {
    return new DerivedRanking<>(this);
  }

  @Override
  public final <J extends @Nullable Object> Ranking<T, J> groupedBy(
      RowFunction<? super T, ? extends J> key) {
    return toDerived().withKey(Objects.requireNonNull(key, "key must not be null"));
  }

  @SuppressWarnings("unchecked") // Without a key, K is Void.
  @Override
  public final GeneratedRanking<T, @Nullable Void> ungrouped() {
    return hasKey() ? toDerived().withoutKey() : (GeneratedRanking<T, @Nullable Void>) this;
  }

  @Override
  public final Ranking<T, K> distinctBy(RowFunction<? super T, ? extends @Nullable Object> id) {
    return toDerived().withId(Objects.requireNonNull(id, "id must not be null"));
  }

  @Override
  public final Ranking<T, K> copying(RowFunction<? super T, ? extends T> copy) {
    return toDerived().withCopy(Objects.requireNonNull(copy, "copy must not be null"));
  }

  @Override
  public final Ranking<T, K> parallel() {
    return toDerived().withParallel();
  }

  @Override
  public final Map<K, T> best(Iterable<? extends T> rows) {
    return best(rows, row -> row);
  }

  /** Finds a value of each group's best row. */
  public final <V extends @Nullable Object> Map<K, V> best(
      Iterable<? extends T> rows, Function<? super T, ? extends V> mapper) {
    Objects.requireNonNull(mapper, "mapper must not be null");
    return Results.toBestMap(execute(rows, TopNSpec.TOP_1), mapper);
  }

  @Override
  public final Collector<T, ?, Map<K, T>> best() {
    return createCollector(TopNSpec.TOP_1, result -> Results.toBestMap(result, row -> row));
  }

  @Override
  public final Map<K, List<T>> top(Iterable<? extends T> rows, int n) {
    return top(rows, n, Ties.FIRST);
  }

  @Override
  public final Map<K, List<T>> top(Iterable<? extends T> rows, int n, Ties ties) {
    return Results.toListMap(execute(rows, TopNSpec.of(n, ties)));
  }

  /** Finds a value of each of each group's best {@code n} rows. */
  public final <V extends @Nullable Object> Map<K, List<V>> topValues(
      Iterable<? extends T> rows, int n, Function<? super T, ? extends V> mapper) {
    Objects.requireNonNull(mapper, "mapper must not be null");
    return Results.toListMap(execute(rows, TopNSpec.of(n, Ties.FIRST)), 0, mapper);
  }

  @Override
  public final Collector<T, ?, Map<K, List<T>>> top(int n) {
    return top(n, Ties.FIRST);
  }

  @Override
  public final Collector<T, ?, Map<K, List<T>>> top(int n, Ties ties) {
    return createCollector(TopNSpec.of(n, ties), Results::toListMap);
  }

  @Override
  public final Map<K, List<T>> page(Iterable<? extends T> rows, int offset, int limit) {
    long end =
        (long) TopNSpec.requireNotNegative("offset", offset)
            + TopNSpec.requireNotNegative("limit", limit);
    TopNSpec spec =
        TopNSpec.ofEveryGroup(limit == 0 ? 0 : (int) Math.min(end, Integer.MAX_VALUE), Ties.FIRST);
    return Results.toListMap(
        execute(rows, spec), limit == 0 ? Integer.MAX_VALUE : offset, row -> row);
  }

  @Override
  public final List<T> select(Iterable<? extends T> rows, int n, Ties ties) {
    return Results.toFlatList(execute(rows, TopNSpec.of(n, ties)));
  }

  @Override
  public final List<Group<T, K>> groups(Iterable<? extends T> rows, int n, Ties ties) {
    return Results.toGroupList(
        execute(rows, TopNSpec.ofEveryGroup(n, ties).withRowCounts()), n > 0);
  }

  @Override
  public final Collector<T, ?, List<Group<T, K>>> groups(int n, Ties ties) {
    return createCollector(
        TopNSpec.ofEveryGroup(n, ties).withRowCounts(),
        result -> Results.toGroupList(result, n > 0));
  }

  @Override
  public final Accumulator<T, K> accumulator(int n, Ties ties) {
    return new StoredAccumulator<>(
        new AccumulatorState<>(this, TopNSpec.createIncremental(n, ties)));
  }

  @Override
  public final <I> Leaderboard<T, K, I> leaderboard(RowFunction<? super T, ? extends I> id) {
    if (isDistinct() || isParallel()) {
      throw new IllegalStateException(
          "A leaderboard holds one row for each of its own ids, and makes no list calls. Leave distinctBy and parallel out of "
              + this
              + ".");
    }
    return new StoredLeaderboard<>(
        toDerived().withId(Objects.requireNonNull(id, "id must not be null")));
  }

  @Override
  public final List<Ranked<T>> rank(Iterable<? extends T> rows) {
    return rank(rows, Integer.MAX_VALUE, Ties.FIRST);
  }

  @Override
  public final List<Ranked<T>> rank(Iterable<? extends T> rows, int n, Ties ties) {
    return Results.toRankedList(execute(rows, TopNSpec.of(n, ties)));
  }

  final <R> Collector<T, ?, R> createCollector(
      TopNSpec spec, Function<ResultView<T, K>, R> toResult) {
    return TopNExecutor.createCollector(this, spec, toResult);
  }

  final ResultView<T, K> execute(Iterable<? extends T> rows, TopNSpec spec) {
    return TopNExecutor.execute(this, spec, rows);
  }

  /** Without its field, a stored ranking would deserialize with its direction reversed. */
  private void readObjectNoData() throws ObjectStreamException {
    throw new InvalidObjectException(
        "The stored ranking has no direction, so the stream is corrupt");
  }
}
