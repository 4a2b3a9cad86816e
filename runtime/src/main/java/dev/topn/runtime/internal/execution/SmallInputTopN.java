package dev.topn.runtime.internal.execution;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.TieRules;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.SmallKeys;
import dev.topn.runtime.internal.support.Branchless;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole call on a few rows, chosen for up to 255 of them where n is at most 4. There nearly every
 * row is competitive, so the general tables spend their time on mispredicted branches and on being
 * built. This is about twice as fast.
 *
 * <p>It holds positions and not references, since those can be moved with masks and not branches.
 */
final class SmallInputTopN<T, K extends @Nullable Object> implements ResultView<T, K> {
  static final int MAX_ROWS = SmallKeys.MAX_KEYS;

  private final RankingDefinition<T, K> ranking;
  private final int n;
  private final Ties ties;
  private final @Nullable Object[] rows;

  /** Each row's id, if rows are distinct by one. */
  private final @Nullable Object @Nullable [] ids;

  private final SmallKeys<K> keys;

  /** For each group, n scores from the best down. */
  private long[] scores;

  /** Beside each score, its row's position plus one, or 0 if there is no row yet. */
  private int[] positions;

  SmallInputTopN(
      RankingDefinition<T, K> ranking, TopNSpec spec, @Nullable Object[] rows, int count) {
    this.ranking = ranking;
    this.n = spec.n();
    this.ties = spec.ties();
    this.scores = new long[chooseCapacity(count) * n];
    this.positions = new int[scores.length];
    this.rows = rows;
    this.ids = ranking.isDistinct() ? new Object[count] : null;
    this.keys = new SmallKeys<>(count, chooseCapacity(count));
    offerAll(count);
  }

  private static int chooseCapacity(int count) {
    return count <= 32 ? 8 : 16;
  }

  private void offerAll(int count) {
    for (int position = 0, groups = 0; position < count; position++) {
      T row = ranking.checkRow(getRowAt(position));
      if (ids != null) {
        ids[position] = ranking.readId(row);
      }
      int group = keys.intern(ranking.key(row));
      long score = ranking.computeScore(row);
      if (group == groups) {
        addGroup(groups++, score, position);
      } else if (n == 1 && ids == null) {
        offerTop1(group, score, position);
      } else {
        offer(group, score, position);
      }
    }
  }

  private T getRowAt(int position) {
    return RowArrays.get(rows, position);
  }

  @Override
  public T getRow(int group, int index) {
    return getRowAt(getPosition(group, index));
  }

  /** Whether a group may keep only one of two rows. */
  private boolean haveSameId(int position, int earlier) {
    return ids != null && earlier >= 0 && Objects.equals(ids[position], ids[earlier]);
  }

  @Override
  public int getGroupCount() {
    return keys.size();
  }

  @Override
  public KeyIndex<K> getKeys() {
    return keys;
  }

  /** Starts the next group with its first row. */
  private void addGroup(int group, long score, int position) {
    int first = group * n;
    if (first == scores.length) {
      scores = Arrays.copyOf(scores, Capacity.growGroupCapacity(group) * n);
      positions = Arrays.copyOf(positions, scores.length);
    }
    scores[first] = score;
    positions[first] = position + 1;
  }

  /** Like {@link #offer} for n = 1, the commonest case, which has nothing to carry. */
  private void offerTop1(int group, long score, int position) {
    long existingScore = scores[group];
    int existing = positions[group];
    int newPosition = position + 1;
    if (score == existingScore) {
      positions[group] = winsTie(position, existing - 1) ? newPosition : existing;
    } else {
      int keepMask = -Branchless.isLess(score, existingScore);
      scores[group] = score ^ ((score ^ existingScore) & keepMask);
      positions[group] = newPosition ^ ((newPosition ^ existing) & keepMask);
    }
  }

  /** Once the row is inserted, each later slot takes the contents of the one before it. */
  private void offer(int group, long score, int position) {
    int first = group * n;
    long carriedScore = score;
    int carried = position + 1;
    int taken = 0;
    for (int index = first; index != first + n; index++) {
      long existingScore = scores[index];
      int existing = positions[index];
      // Ties are compared only until the row is inserted.
      taken |=
          existingScore == score && taken != 0
              ? 0
              : computeDisplacementMask(score, position, existingScore, existing);
      long scoreSwap = (existingScore ^ carriedScore) & taken;
      int swap = (existing ^ carried) & taken;
      scores[index] = existingScore ^ scoreSwap;
      positions[index] = existing ^ swap;
      carriedScore ^= scoreSwap;
      carried ^= swap;
      // Either the row ranks below the existing row of its id, or that row has just been evicted.
      if (haveSameId(position, existing - 1)) {
        return;
      }
    }
  }

  /** Returns all ones if a row ranks before the row in the slot, and otherwise 0. */
  private int computeDisplacementMask(long score, int position, long existingScore, int existing) {
    if (existingScore == score && existing != 0) {
      return winsTie(position, existing - 1) ? -1 : 0;
    }
    return -Branchless.isLess(existingScore, score) | (existing - 1) >> 31;
  }

  private boolean winsTie(int position, int earlier) {
    return TieRules.winsTie(ranking, ties, getRowAt(position), getRowAt(earlier));
  }

  @Override
  public int sortAndTrim(int group) {
    int size = 0;
    for (int index = group * n; index < (group + 1) * n; index++) {
      size += -positions[index] >>> 31;
    }
    return size;
  }

  /** Returns -1 if the slot is empty. */
  private int getPosition(int group, int index) {
    return positions[group * n + index] - 1;
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return scores[group * n + index] == scores[group * n + index - 1]
        && (ranking.isScoreExact()
            || ranking.compare(
                    getRowAt(getPosition(group, index)), getRowAt(getPosition(group, index - 1)))
                == 0);
  }
}
