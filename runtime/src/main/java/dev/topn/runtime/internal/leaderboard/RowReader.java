package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.spi.OrderSnapshot;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and checks the rows that are put on a leaderboard. */
public final class RowReader<T, K extends @Nullable Object> {
  /** The board's ranking, made distinct by its id. */
  private final RankingDefinition<T, K> ranking;

  private final @Nullable UnaryOperator<T> copier;

  public RowReader(RankingDefinition<T, K> ranking) {
    this.ranking = ranking;
    this.copier = ranking.getCopier();
  }

  public LeaderboardState<T, K> createEmptyState() {
    return new LeaderboardState<>(
        ranking, ranking.getRowType(), ranking.hasMutableColumns(), ranking.hasOpaqueOrder());
  }

  public PreparedRow<T, K> read(@Nullable T row) {
    return readRetained(
        copier == null ? ranking.checkRow(row) : copier.apply(ranking.checkRow(row)));
  }

  /** Reads many rows, and copies each unless it is one that a board has retained. */
  public List<PreparedRow<T, K>> readAll(Iterable<? extends T> rows, boolean areRetained) {
    ColumnarList<T, K> prepared =
        new ColumnarList<>(rows instanceof Collection<?> collection ? collection.size() : 0);
    rows.forEach(row -> prepared.append(areRetained ? readRetained(row) : read(row)));
    return prepared;
  }

  /** Holds no object for each row, which the garbage collector would copy during a large load. */
  private static final class ColumnarList<T, K extends @Nullable Object>
      extends AbstractList<PreparedRow<T, K>> {
    private final List<T> rows;
    private final List<Object> ids;
    private final List<K> keys;
    private final List<@Nullable OrderSnapshot<T>> snapshots;
    private long[] scores;

    ColumnarList(int capacity) {
      rows = new ArrayList<>(capacity);
      ids = new ArrayList<>(capacity);
      keys = new ArrayList<>(capacity);
      snapshots = new ArrayList<>(capacity);
      scores = new long[capacity];
    }

    void append(PreparedRow<T, K> prepared) {
      if (size() == scores.length) {
        scores = Arrays.copyOf(scores, Capacity.checkRowCount(size() * 3L / 2 + 8));
      }
      scores[size()] = prepared.score();
      rows.add(prepared.row());
      ids.add(prepared.id());
      keys.add(prepared.key());
      snapshots.add(prepared.snapshot());
    }

    @Override
    public PreparedRow<T, K> get(int index) {
      return new PreparedRow<>(
          rows.get(index), ids.get(index), keys.get(index), scores[index], snapshots.get(index));
    }

    @Override
    public int size() {
      return rows.size();
    }
  }

  /** Reads a row that needs no copy. */
  private PreparedRow<T, K> readRetained(T row) {
    if (!ranking.isScoreExact()) {
      // Reads every column now, so that a row whose accessor throws is never kept.
      ranking.compare(row, row);
    }
    return new PreparedRow<>(
        row,
        readId(row),
        ranking.key(row),
        ranking.computeScore(row),
        ranking.isScoreExact() ? null : ranking.captureOrder(row));
  }

  Object readId(@Nullable T row) {
    Object id = ranking.readId(ranking.checkRow(row));
    if (id == null) {
      throw new NullPointerException(
          "Cannot put a row of " + ranking.getRowType() + " whose id is null");
    }
    return id;
  }

  /** The two bounds of a range in one group, in either order. */
  public record Bounds<T, K extends @Nullable Object>(
      K key, T first, long firstScore, T second, long secondScore) {}

  public Bounds<T, K> readBounds(T bound, T otherBound) {
    K key = ranking.key(Objects.requireNonNull(bound, "bound must not be null"));
    K otherKey = ranking.key(Objects.requireNonNull(otherBound, "otherBound must not be null"));
    if (!Objects.equals(key, otherKey)) {
      throw new IllegalArgumentException(
          "The bounds of a range must be in one group, but their keys are %s and %s"
              .formatted(key, otherKey));
    }
    return new Bounds<>(
        key, bound, ranking.computeScore(bound), otherBound, ranking.computeScore(otherBound));
  }

  public RankingDefinition<T, K> getRanking() {
    return ranking;
  }
}
