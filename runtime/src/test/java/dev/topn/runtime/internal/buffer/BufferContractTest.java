package dev.topn.runtime.internal.buffer;

import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every {@link GroupedTopNBuffer} must do, checked against a stable sort. */
class BufferContractTest {
  record Row(int group, long value, int id, int sequence) {}

  /** An inexact order drops the low bits of a value from its score. */
  static final class Order implements RowOrder<Row> {
    private final boolean exact;
    int comparisonsUntilFailure = -1;
    long comparisonCount;

    Order(boolean exact) {
      this.exact = exact;
    }

    long computeScore(Row row) {
      return exact ? row.value() : row.value() >> 3;
    }

    @Override
    public int compare(Row a, Row b) {
      comparisonCount++;
      if (comparisonsUntilFailure >= 0 && comparisonsUntilFailure-- == 0) {
        throw new ArithmeticException("comparator failure");
      }
      return Long.compare(b.value(), a.value());
    }

    @Override
    public boolean isScoreExact() {
      return exact;
    }

    @Override
    public boolean canCompareSafely() {
      return exact;
    }
  }

  /** A null kind is the buffer of {@code distinctBy}. */
  record Config(BufferKind kind, int n, Ties ties, boolean exact) {
    GroupedTopNBuffer<Row> createBuffer(Order order) {
      return kind == null
          ? new DistinctIdBuffer<>(order, Row::id, n, ties, Capacity.INITIAL_GROUPS)
          : kind.create(order, n, ties, Capacity.INITIAL_GROUPS);
    }

    boolean isEager() {
      return kind != BufferKind.QUICKSELECT && kind != BufferKind.SHARED_LOG;
    }

    List<Row> computeTop(List<Row> rows) {
      List<Row> sorted = new ArrayList<>(ties == Ties.LAST ? rows.reversed() : rows);
      sorted.sort(comparingLong(Row::value).reversed());
      Set<Integer> ids = new HashSet<>();
      List<Row> top = new ArrayList<>();
      int peerGroupCount = 0;
      for (Row row : sorted) {
        if (kind == null && !ids.add(row.id())) {
          continue;
        }
        boolean isTie = !top.isEmpty() && top.getLast().value() == row.value();
        peerGroupCount += isTie ? 0 : 1;
        boolean isRetained =
            switch (ties) {
              case FIRST, LAST -> top.size() < n;
              case RANK -> top.size() < n || isTie;
              case DENSE_RANK -> peerGroupCount <= n;
            };
        if (!isRetained) {
          break;
        }
        top.add(row);
      }
      return top;
    }
  }

  private enum Distribution {
    RANDOM,
    FULL_RANGE,
    CLUSTERED,
    FEW_VALUES,
    EXTREMES,
    ASCENDING,
    ASCENDING_TIES,
    DESCENDING
  }

  static Stream<Config> createConfigs() {
    List<Config> configs = new ArrayList<>();
    for (int n : List.of(1, 2, 4, 5, 16, 17, 40, 300)) {
      for (Ties ties : Ties.values()) {
        for (boolean exact : List.of(true, false)) {
          configs.add(new Config(null, n, ties, exact));
          Stream.of(
                  BufferKind.choose(n, ties, false, false),
                  BufferKind.choose(n, ties, true, false),
                  BufferKind.choose(n, ties, true, true))
              .distinct()
              .forEach(kind -> configs.add(new Config(kind, n, ties, exact)));
        }
      }
    }
    return configs.stream();
  }

  static Stream<Config> createEagerConfigs() {
    return createConfigs().filter(config -> config.isEager() && config.n() <= 40);
  }

  /** Groups appear in ascending order. The first is long, and the others are of mixed lengths. */
  private static List<Row> createRows(Distribution distribution, int rowCount, int groupCount) {
    Random random = new Random(distribution.name().hashCode());
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < rowCount; i++) {
      long value =
          switch (distribution) {
            case RANDOM -> random.nextInt(rowCount);
            case FULL_RANGE -> random.nextLong();
            case CLUSTERED -> ((long) random.nextInt(-1, 2) << 60) + random.nextInt(1000);
            case FEW_VALUES -> random.nextInt(12);
            case EXTREMES -> Long.MAX_VALUE + random.nextInt(-1, 3);
            case ASCENDING -> i;
            case ASCENDING_TIES -> i / 50;
            case DESCENDING -> -i;
          };
      int group =
          random.nextBoolean()
              ? 0
              : groupCount - 1 - random.nextInt(1 + random.nextInt(groupCount));
      rows.add(new Row(i < groupCount ? i : group, value, random.nextInt(rowCount / 4), i));
    }
    return rows;
  }

  private static void add(GroupedTopNBuffer<Row> buffer, Order order, Row row) {
    long score = order.computeScore(row);
    if (row.group() == buffer.getGroupCount()) {
      buffer.addGroup(score, row);
    } else if (buffer.isCompetitive(row.group(), score, row)) {
      buffer.offer(row.group(), score, row);
    }
  }

  private static List<Row> readGroup(GroupedTopNBuffer<Row> buffer, int group) {
    return IntStream.range(0, buffer.sortAndTrim(group))
        .mapToObj(index -> buffer.getRow(group, index))
        .toList();
  }

  private static void assertHoldsTop(Config config, GroupedTopNBuffer<Row> buffer, List<Row> rows) {
    Map<Integer, List<Row>> expected = new HashMap<>();
    rows.forEach(row -> expected.computeIfAbsent(row.group(), _ -> new ArrayList<>()).add(row));
    expected.replaceAll((_, groupRows) -> config.computeTop(groupRows));
    Map<Integer, List<Row>> actual = new HashMap<>();
    IntStream.range(0, buffer.getGroupCount())
        .forEach(group -> actual.put(group, readGroup(buffer, group)));
    assertThat(actual).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("createConfigs")
  void offer_retainsTopOfEachGroup(Config config) {
    Order order = new Order(config.exact());
    for (Distribution distribution : Distribution.values()) {
      List<Row> rows = createRows(distribution, 1000 + 8 * config.n(), 80);
      GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
      rows.forEach(row -> add(buffer, order, row));

      assertThat(buffer.getLimit()).isEqualTo(config.n());
      assertHoldsTop(config, buffer, rows);
      for (int group : List.of(0, 79)) {
        assertThatNoException().isThrownBy(() -> buffer.prefetch(group));
        List<Row> top = readGroup(buffer, group);
        for (int index = 0; index < top.size(); index++) {
          assertThat(buffer.getScore(group, index)).isEqualTo(order.computeScore(top.get(index)));
          assertThat(index > 0 && buffer.tiesWithPrevious(group, index))
              .isEqualTo(index > 0 && top.get(index).value() == top.get(index - 1).value());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("createConfigs")
  void offer_afterRead_continues(Config config) {
    Order order = new Order(config.exact());
    for (Distribution distribution : Distribution.values()) {
      List<Row> rows = createRows(distribution, 900, 3);
      GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
      for (int count = 1; count <= rows.size(); count++) {
        add(buffer, order, rows.get(count - 1));
        if (count % 300 <= 1) {
          assertHoldsTop(config, buffer, rows.subList(0, count));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("createConfigs")
  void replay_intoEarlierBuffer_equalsOneBuffer(Config config) {
    Order order = new Order(config.exact());
    for (Distribution distribution : List.of(Distribution.RANDOM, Distribution.FEW_VALUES)) {
      List<Row> rows = createRows(distribution, 800, 12);
      GroupedTopNBuffer<Row> earlier = config.createBuffer(order);
      GroupedTopNBuffer<Row> later = config.createBuffer(order);
      List<Row> laterRows =
          rows.stream()
              .map(row -> new Row(row.group(), row.value(), row.id() + 1, -row.sequence()))
              .toList();
      rows.forEach(row -> add(earlier, order, row));
      laterRows.forEach(row -> add(later, order, row));

      for (int group = 0; group < later.getGroupCount(); group++) {
        for (int step = 0; step < later.size(group); step++) {
          add(earlier, order, later.getRow(group, later.getReplayIndex(group, step)));
        }
      }

      assertHoldsTop(config, earlier, Stream.concat(rows.stream(), laterRows.stream()).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("createConfigs")
  void threshold_longGroup_boundsWorkAndMemory(Config config) {
    Order order = new Order(config.exact());
    GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
    int n = config.n();
    List<Row> rows =
        IntStream.range(0, 200 + 10 * n).mapToObj(i -> new Row(0, 16L * i + 4, i, i)).toList();
    rows.forEach(row -> add(buffer, order, row));
    boolean retainsEveryId = config.kind() == null && config.ties() == Ties.DENSE_RANK && n > 1;
    if (retainsEveryId) {
      assertThat(buffer.size(0)).isEqualTo(rows.size());
      return;
    }
    assertThat(buffer.size(0)).isBetween(n, Math.max(4, 2 * n));
    assertThat(buffer.isCompetitive(0, order.computeScore(rows.get(100)))).isFalse();

    long boundary = readGroup(buffer, 0).getLast().value();

    // The second round finds the boundary row in the cache.
    for (int offset : List.of(-9, 1, 0, -1, -1, 0, 1, 9)) {
      Row row = new Row(0, boundary + offset, -1, -1);
      boolean expected = offset > 0 || (offset == 0 && config.ties() != Ties.FIRST);
      assertThat(buffer.isCompetitiveReadOnly(0, order.computeScore(row), row)).isEqualTo(expected);
      assertThat(buffer.isCompetitive(0, order.computeScore(row), row)).isEqualTo(expected);
      assertThat(order.computeScore(row) >= buffer.getThresholds()[0])
          .isEqualTo(buffer.isCompetitive(0, order.computeScore(row)));
    }
  }

  @ParameterizedTest
  @MethodSource("createEagerConfigs")
  void wouldRetain_predictsOffer(Config config) {
    Order order = new Order(config.exact());
    GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
    for (Row row : createRows(Distribution.RANDOM, 200, 1)) {
      boolean prediction =
          buffer.getGroupCount() == 0 || buffer.wouldRetain(0, order.computeScore(row), row);
      add(buffer, order, row);

      assertThat(
              IntStream.range(0, buffer.size(0))
                  .anyMatch(index -> buffer.getRow(0, index).equals(row)))
          .isEqualTo(prediction);
    }
  }

  @ParameterizedTest
  @MethodSource("createEagerConfigs")
  void offer_comparatorThrows_changesNothing(Config config) {
    Order order = new Order(config.exact());
    GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
    List<Row> accepted = new ArrayList<>();
    for (Row row : createRows(Distribution.FEW_VALUES, 400, 2)) {
      order.comparisonsUntilFailure = row.sequence() % 5;
      try {
        add(buffer, order, row);
        accepted.add(row);
      } catch (ArithmeticException _) {
        order.comparisonsUntilFailure = -1;
        assertHoldsTop(config, buffer, accepted);
      }
    }
    order.comparisonsUntilFailure = -1;

    assertThat(accepted.size() == 400).isEqualTo(config.exact());
    assertHoldsTop(config, buffer, accepted);
  }

  @ParameterizedTest
  @MethodSource("createEagerConfigs")
  void rollBackAndTruncate_restoreEarlierState(Config config) {
    Order order = new Order(config.exact());
    for (Distribution distribution : List.of(Distribution.RANDOM, Distribution.ASCENDING_TIES)) {
      List<Row> rows = createRows(distribution, 1200, 80);
      List<Row> earlier = rows.subList(0, 400).stream().filter(row -> row.group() < 70).toList();
      GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
      earlier.forEach(row -> add(buffer, order, row));
      UndoLog undo = new UndoLog();
      List<Row> later =
          Stream.concat(rows.subList(70, 80).stream(), rows.subList(400, 1200).stream()).toList();
      for (Row row : later) {
        if (row.group() >= 70) {
          add(buffer, order, row);
        } else if (buffer.isCompetitive(row.group(), order.computeScore(row), row)) {
          buffer.offerUndoably(row.group(), order.computeScore(row), row, undo);
        }
      }
      assertHoldsTop(config, buffer, Stream.concat(earlier.stream(), later.stream()).toList());

      undo.rollBack();
      buffer.truncate(70);
      assertHoldsTop(config, buffer, earlier);

      // Thresholds must be restored too, so the rows that follow are worse than those undone.
      List<Row> worse =
          later.stream()
              .map(row -> new Row(row.group(), row.value() / 2, row.id(), row.sequence()))
              .toList();
      worse.forEach(row -> add(buffer, order, row));
      assertHoldsTop(config, buffer, Stream.concat(earlier.stream(), worse.stream()).toList());
    }
  }

  static Stream<Config> createOneConfigOfEachKind() {
    return Stream.of(
        new Config(BufferKind.TOP_1, 1, Ties.FIRST, false),
        new Config(BufferKind.PACKED_SLOTS, 3, Ties.FIRST, false),
        new Config(BufferKind.PACKED_SLOTS, 9, Ties.LAST, false),
        new Config(BufferKind.SHARED_LOG, 20, Ties.FIRST, false),
        new Config(BufferKind.QUICKSELECT, 2, Ties.RANK, false),
        new Config(BufferKind.SORTED_LIST, 2, Ties.DENSE_RANK, false),
        new Config(null, 2, Ties.FIRST, false));
  }

  @ParameterizedTest
  @MethodSource("createOneConfigOfEachKind")
  void offer_groupsOnSeveralPages_retainsTop(Config config) {
    Order order = new Order(config.exact());
    GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
    List<Row> rows = createRows(Distribution.RANDOM, 40_000, 9000);
    rows.forEach(row -> add(buffer, order, row));

    assertHoldsTop(config, buffer, rows);
  }

  /** Every row has one score, so only the comparator can order them. */
  @ParameterizedTest
  @EnumSource(names = {"SHARED_LOG", "QUICKSELECT", "SORTED_LIST"})
  void offer_sortedInput_takesLogarithmicComparisons(BufferKind kind) {
    for (int sign : List.of(1, -1)) {
      Order order = new Order(false);
      GroupedTopNBuffer<Row> buffer = new Config(kind, 2000, Ties.FIRST, false).createBuffer(order);
      buffer.addGroup(0, new Row(0, 0, 0, 0));
      for (int i = 1; i < 8000; i++) {
        buffer.offer(0, 0, new Row(0, (long) sign * i, i, i));
      }

      assertThat(buffer.sortAndTrim(0)).isEqualTo(2000);
      assertThat(order.comparisonCount).isLessThan(8000 * 40);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"QUICKSELECT", "SORTED_LIST"})
  void offer_nRowsBeatLargePeerGroup_releasesIt(BufferKind kind) {
    Order order = new Order(true);
    GroupedTopNBuffer<Row> buffer = new Config(kind, 3, Ties.RANK, true).createBuffer(order);
    IntStream.range(0, 1002).forEach(i -> add(buffer, order, new Row(0, i < 1000 ? 0 : i, i, i)));
    assertThat(buffer.size(0)).isEqualTo(1002);

    add(buffer, order, new Row(0, 1, -1, -1));

    assertThat(buffer.size(0)).isEqualTo(3);
  }

  /** Scores that ascend and then descend make each median-of-three pivot one of the least. */
  @Test
  void offer_worstCasePivots_retainsTop() {
    Config config = new Config(BufferKind.QUICKSELECT, 500, Ties.FIRST, true);
    Order order = new Order(true);
    GroupedTopNBuffer<Row> buffer = config.createBuffer(order);
    List<Row> rows =
        IntStream.rangeClosed(0, 1000)
            .mapToObj(i -> new Row(0, Math.min(2 * i, 1999 - 2 * i), i, i))
            .toList();
    rows.forEach(row -> add(buffer, order, row));

    assertThat(buffer.getThresholds()[0]).isEqualTo(501);
    assertHoldsTop(config, buffer, rows);
  }
}
