package dev.topn.runtime.internal.serialization;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.leaderboard.LeaderboardQueries;
import dev.topn.runtime.internal.leaderboard.LeaderboardState;
import dev.topn.runtime.internal.leaderboard.RowReader;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A leaderboard as {@link StateSnapshot}: those of a ranking that is distinct by the id, and keeps
 * every row.
 */
public final class LeaderboardSnapshots {
  private LeaderboardSnapshots() {}

  public static <T, K extends @Nullable Object> StateSnapshot<T, K> of(
      RowReader<T, K> reader, LeaderboardQueries<T, K> board) {
    RankingDefinition<T, K> ranking = reader.getRanking();
    List<T> rows = board.rows();
    List<Integer> sizes = board.getGroupSizes();
    requireKeysAndIds(ranking, board, rows, sizes);
    // A row whose order value has changed moves within its group.
    List<T> ranked = ranking.rowsMayChange() ? replay(reader, rows).getQueries().rows() : rows;
    return new StateSnapshot<>(
        ranking,
        Integer.MAX_VALUE,
        Ties.FIRST,
        ranked,
        sizes,
        ranking.describeKeyColumns(),
        ranking.describeOrderColumns());
  }

  @SuppressWarnings("ReferenceEquality")
  private static <T, K extends @Nullable Object> void requireKeysAndIds(
      RankingDefinition<T, K> ranking,
      LeaderboardQueries<T, K> board,
      List<T> rows,
      List<Integer> sizes) {
    List<K> keys = board.keys();
    for (int group = 0, index = 0; group < keys.size(); index += sizes.get(group++)) {
      for (T row : rows.subList(index, index + sizes.get(group))) {
        Object id = ranking.readId(row);
        if (id == null
            || board.get(id) != row
            || !Objects.equals(ranking.key(row), keys.get(group))) {
          throw StateSnapshot.createChangedRowException("a leaderboard", ranking);
        }
      }
    }
  }

  public static <T, K extends @Nullable Object> LeaderboardState<T, K> rebuild(
      RowReader<T, K> reader, StateSnapshot<T, K> snapshot) {
    snapshot.requireReplayable("leaderboard");
    LeaderboardState<T, K> state = replay(reader, snapshot.rows());
    snapshot.requireRebuilt(
        "leaderboard", state.getQueries().rows(), state.getQueries().getGroupSizes());
    return state;
  }

  private static <T, K extends @Nullable Object> LeaderboardState<T, K> replay(
      RowReader<T, K> reader, List<T> rows) {
    LeaderboardState<T, K> state = reader.createEmptyState();
    state.putAll(reader.readAll(rows, /* areRetained= */ true));
    return state;
  }
}
