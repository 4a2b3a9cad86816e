package dev.topn.runtime.internal.execution;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.buffer.TieRules;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.SingleGroupKeys;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.RowReuseDetector;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The top n of a ranking without a key, chosen where n is at most 4. It is one small object where a
 * table is nine, which counts downstream of {@code groupingBy}, and its threshold stays in a
 * register during a list call.
 */
final class UngroupedTopN<T, K extends @Nullable Object> implements ResultView<T, K> {
  static final int SLOTS = 4;

  private final RankingDefinition<T, K> ranking;
  private final TopNSpec spec;
  private final @Nullable RowReuseDetector<T, K> detector;

  // The first n slots run from the boundary row up to the best, and the empty ones come first.
  // Arrays would take two thirds more memory, so that fewer groups fit in the cache.
  private long score1 = GroupedTopNBuffer.NO_THRESHOLD;
  private long score2 = GroupedTopNBuffer.NO_THRESHOLD;
  private long score3 = GroupedTopNBuffer.NO_THRESHOLD;
  private @Nullable T row0;
  private @Nullable T row1;
  private @Nullable T row2;
  private @Nullable T row3;

  /** Stands for the first slot's score, which it exceeds by {@link GroupedTopNBuffer#margin}. */
  private long threshold = GroupedTopNBuffer.NO_THRESHOLD;

  UngroupedTopN(RankingDefinition<T, K> ranking, TopNSpec spec) {
    this.ranking = ranking;
    this.spec = spec;
    this.detector = RowReuseDetector.createIfNeeded(ranking, spec);
  }

  /** Returns the function that adds a row. Immutable rows skip reuse detection. */
  static <T, K extends @Nullable Object> BiConsumer<UngroupedTopN<T, K>, T> createAdder(
      RankingDefinition<T, K> ranking) {
    return ranking.rowsMayChange() ? UngroupedTopN::addWithReuseCheck : UngroupedTopN::add;
  }

  boolean add(T row) {
    long score = ranking.computeScore(ranking.checkRow(row));
    return score >= threshold && offer(score, row);
  }

  private void addWithReuseCheck(T row) {
    RowReuseDetector<T, K> present = Objects.requireNonNull(detector);
    long score = ranking.computeScore(ranking.checkRow(row));
    present.checkRepeatedRow(row);
    if (score >= threshold && beats(score, row, getBoundaryScore(), row0)) {
      T entry = present.wrap(row);
      offer(score, entry);
      present.recordLatest(entry);
    }
  }

  private RowOrder<T> getOrder() {
    return detector == null ? ranking : detector;
  }

  ResultView<T, K> finish() {
    return detector == null ? this : detector.unwrapAll(this);
  }

  UngroupedTopN<T, K> addAll(Iterable<? extends T> rows) {
    rows.forEach(detector == null ? this::add : this::addWithReuseCheck);
    return this;
  }

  /** Takes a list whose rows are stable. */
  UngroupedTopN<T, K> addArrayList(List<? extends T> rows) {
    if (!ranking.isScoreExact()) {
      // Most rows might be read twice.
      return addAll(rows);
    }
    for (int index = findNextCandidate(rows, 0);
        index < rows.size();
        index = findNextCandidate(rows, index + 1)) {
      add(rows.get(index));
    }
    return this;
  }

  /** Writes nothing, so that the JIT keeps the threshold and the list's array in registers. */
  private int findNextCandidate(List<? extends T> list, int from) {
    int index = from;
    for (int end = list.size();
        index < end && ranking.computeScore(ranking.checkRow(list.get(index))) < threshold; ) {
      index++;
    }
    return index;
  }

  /** Compares ties before it writes, since the comparator may throw. */
  private boolean offer(long score, T row) {
    if (!beats(score, row, getBoundaryScore(), row0)) {
      return false;
    }
    if (spec.n() == 1 || !beats(score, row, score1, row1)) {
      setBoundaryRow(score, row);
      return true;
    }
    boolean passes2 = spec.n() > 2 && beats(score, row, score2, row2);
    boolean passes3 = passes2 && spec.n() > 3 && beats(score, row, score3, row3);
    setBoundaryRow(score1, row1);
    score1 = passes2 ? score2 : score;
    row1 = passes2 ? row2 : row;
    if (passes2) {
      score2 = passes3 ? score3 : score;
      row2 = passes3 ? row3 : row;
    }
    if (passes3) {
      score3 = score;
      row3 = row;
    }
    return true;
  }

  private long getBoundaryScore() {
    return row0 == null
        ? GroupedTopNBuffer.NO_THRESHOLD
        : threshold - GroupedTopNBuffer.computeMargin(ranking, spec.ties());
  }

  private void setBoundaryRow(long score, @Nullable T row) {
    threshold =
        row == null
            ? GroupedTopNBuffer.NO_THRESHOLD
            : score + GroupedTopNBuffer.computeMargin(ranking, spec.ties());
    row0 = row;
  }

  private boolean beats(long score, T row, long existingScore, @Nullable T existing) {
    return existing == null
        || TieRules.beats(getOrder(), spec.ties(), score, row, existingScore, existing);
  }

  UngroupedTopN<T, K> merge(UngroupedTopN<T, K> later) {
    if (detector != null && later.detector != null) {
      detector.checkRepeatedRow(later.detector);
    }
    for (int step = 0; step < spec.n(); step++) {
      int index = TieRules.getReplayIndex(spec.ties(), spec.n(), step);
      T row = later.getRowAt(index);
      if (row != null) {
        offer(later.getScoreAt(index), row);
      }
    }
    return this;
  }

  @Override
  public int getGroupCount() {
    return getRowAt(0) == null ? 0 : 1;
  }

  @Override
  public KeyIndex<K> getKeys() {
    return SingleGroupKeys.createWithOneGroup();
  }

  @Override
  public int sortAndTrim(int group) {
    int size = 0;
    while (size < spec.n() && getRowAt(size) != null) {
      size++;
    }
    return size;
  }

  @Override
  public T getRow(int group, int index) {
    return Objects.requireNonNull(getRowAt(index));
  }

  private long getScoreAt(int index) {
    return switch (spec.n() - 1 - index) {
      case 0 -> getBoundaryScore();
      case 1 -> score1;
      case 2 -> score2;
      default -> score3;
    };
  }

  private @Nullable T getRowAt(int index) {
    return switch (spec.n() - 1 - index) {
      case 0 -> row0;
      case 1 -> row1;
      case 2 -> row2;
      default -> row3;
    };
  }

  @Override
  public boolean tiesWithPrevious(int group, int index) {
    return getOrder().compare(getRow(0, index), getRow(0, index - 1)) == 0;
  }
}
