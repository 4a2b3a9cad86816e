package dev.topn.runtime.kernel;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Leaderboard.Change;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.leaderboard.LeaderboardQueries;
import dev.topn.runtime.internal.leaderboard.LockingLeaderboard;
import dev.topn.runtime.internal.leaderboard.PreparedRow;
import dev.topn.runtime.internal.leaderboard.RowReader;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.serialization.JavaSerialization;
import dev.topn.runtime.internal.serialization.LeaderboardSnapshots;
import dev.topn.runtime.internal.serialization.RestorableState;
import dev.topn.runtime.internal.serialization.StateSnapshot;
import dev.topn.runtime.spi.GroupKeys;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamField;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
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
 * The leaderboard that users hold. It checks their arguments. Every later release must read this
 * name.
 */
@DefaultSerializer(LeaderboardSerializer.class)
final class StoredLeaderboard<T, K extends @Nullable Object, I>
    extends RestorableState<T, K, LockingLeaderboard<T, K>> implements Leaderboard<T, K, I> {
  private static final long serialVersionUID = 1L;

  @SuppressWarnings("UnusedVariable") // Serialization reads it.
  private static final ObjectStreamField[] serialPersistentFields =
      JavaSerialization.createFields();

  /** For an instance that is being deserialized. */
  StoredLeaderboard() {}

  /** Takes a ranking that is distinct by the id. */
  StoredLeaderboard(RankingDefinition<T, K> ranking) {
    RowReader<T, K> reader = new RowReader<>(ranking);
    super(new LockingLeaderboard<>(reader, reader.createEmptyState()));
  }

  @Override
  public Optional<T> put(T row) {
    return getState().put(row);
  }

  @Override
  public void putAll(Iterable<? extends T> rows) {
    getState().putAll(Objects.requireNonNull(rows, "rows must not be null"));
  }

  @Override
  public Optional<T> update(I id, UnaryOperator<T> change) {
    return getState()
        .update(checkId(id), Objects.requireNonNull(change, "change must not be null"));
  }

  @Override
  public T mergeRow(T row, BinaryOperator<T> combine) {
    return getState().mergeRow(row, Objects.requireNonNull(combine, "combine must not be null"));
  }

  @Override
  public Optional<T> remove(I id) {
    return getState().write(state -> Optional.ofNullable(state.remove(checkId(id))));
  }

  @Override
  public List<T> removeGroup(K key) {
    return trimGroup(key, 0);
  }

  @Override
  public List<T> trimGroup(K key, int n) {
    TopNSpec.requireNotNegative("n", n);
    return getState().write(state -> state.trimGroup(GroupKeys.canonicalize(key), n));
  }

  @Override
  public List<T> removeRows(Predicate<? super T> condition) {
    Objects.requireNonNull(condition, "condition must not be null");
    return getState().write(state -> state.removeRows(condition));
  }

  @Override
  public Optional<T> get(I id) {
    return getState().read(queries -> Optional.ofNullable(queries.get(checkId(id))));
  }

  @Override
  public Optional<Ranked<T>> rankOf(I id) {
    return getState().read(queries -> Optional.ofNullable(queries.rankOf(checkId(id))));
  }

  @Override
  public Ranked<T> previewRank(T row) {
    PreparedRow<T, K> prepared = getState().getReader().read(row);
    return getState().read(queries -> queries.previewRank(prepared));
  }

  @Override
  public OptionalDouble getPercentRank(I id) {
    return getState().read(queries -> queries.getPercentRank(checkId(id)));
  }

  @Override
  public List<Ranked<T>> rankSubset(Collection<? extends I> ids) {
    List<Object> checkedIds =
        Objects.requireNonNull(ids, "ids must not be null").stream()
            .map(StoredLeaderboard::checkId)
            .toList();
    return getState().read(queries -> queries.rankSubset(checkedIds));
  }

  @Override
  public List<Ranked<T>> select(int n) {
    return selectPage(0, TopNSpec.requireNotNegative("n", n));
  }

  @Override
  public List<Ranked<T>> selectPage(int offset, int limit) {
    checkPage(offset, limit);
    return getState().read(queries -> queries.selectPage(offset, limit));
  }

  @Override
  public List<Ranked<T>> getRange(T bound, T otherBound, int offset, int limit) {
    checkPage(offset, limit);
    RowReader.Bounds<T, K> bounds = getState().getReader().readBounds(bound, otherBound);
    return getState().read(queries -> queries.getRange(bounds, offset, limit));
  }

  @Override
  public int countRange(T bound, T otherBound) {
    RowReader.Bounds<T, K> bounds = getState().getReader().readBounds(bound, otherBound);
    return getState().read(queries -> queries.countRange(bounds));
  }

  @Override
  public List<Ranked<T>> top(K key, int n) {
    return top(key, n, Ties.FIRST);
  }

  @Override
  public List<Ranked<T>> top(K key, int n, Ties ties) {
    TopNSpec spec = TopNSpec.of(n, ties);
    return getState()
        .read(queries -> queries.top(GroupKeys.canonicalize(key), spec.n(), spec.ties()));
  }

  @Override
  public List<Ranked<T>> page(K key, int offset, int limit) {
    checkPage(offset, limit);
    return getState().read(queries -> queries.page(GroupKeys.canonicalize(key), offset, limit));
  }

  @Override
  public List<Ranked<T>> around(I id, int before, int after) {
    TopNSpec.requireNotNegative("before", before);
    TopNSpec.requireNotNegative("after", after);
    return getState().read(queries -> queries.around(checkId(id), before, after));
  }

  @Override
  public int size() {
    return getState().read(queries -> queries.size());
  }

  @Override
  public int size(K key) {
    return getState().read(queries -> queries.size(GroupKeys.canonicalize(key)));
  }

  @Override
  public Set<K> keys() {
    return Collections.unmodifiableSequencedSet(
        new LinkedHashSet<>(getState().read(LeaderboardQueries::keys)));
  }

  @Override
  public List<T> rows() {
    return Results.copyList(getState().read(LeaderboardQueries::rows));
  }

  @Override
  public <R extends @Nullable Object> R readAtomically(Supplier<R> reads) {
    Objects.requireNonNull(reads, "reads must not be null");
    return getState().read(_ -> reads.get());
  }

  @Override
  public Flow.Publisher<List<Ranked<T>>> publishTop(K key, int n, Ties ties, Executor executor) {
    return getState()
        .publishTop(
            GroupKeys.canonicalize(key),
            TopNSpec.of(n, ties),
            Objects.requireNonNull(executor, "executor must not be null"));
  }

  @Override
  public SnapshotWatch<T> watch(int n, Ties ties, Consumer<Change<T, K>> listener) {
    return getState()
        .watch(TopNSpec.of(n, ties), Objects.requireNonNull(listener, "listener must not be null"));
  }

  private static void checkPage(int offset, int limit) {
    TopNSpec.requireNotNegative("offset", offset);
    TopNSpec.requireNotNegative("limit", limit);
  }

  private static Object checkId(@Nullable Object id) {
    return GroupKeys.canonicalize(Objects.requireNonNull(id, "id must not be null"));
  }

  @Override
  protected StateSnapshot<T, K> takeSnapshot() {
    return getState().read(queries -> LeaderboardSnapshots.of(getState().getReader(), queries));
  }

  @Override
  protected LockingLeaderboard<T, K> rebuild(StateSnapshot<T, K> snapshot) {
    RowReader<T, K> reader = new RowReader<>(snapshot.ranking());
    return new LockingLeaderboard<>(reader, LeaderboardSnapshots.rebuild(reader, snapshot));
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    JavaSerialization.write(this, out);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    JavaSerialization.read(this, in);
  }
}
