package dev.topn.tests.complexity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Types.BoxedLongs;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types.LongLong;
import dev.topn.tests.support.Types_BoxedLongsTopN;
import dev.topn.tests.support.Types_GenericTopN;
import dev.topn.tests.support.Types_LongLongTopN;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Memory follows the rows kept, at every moment. Each case runs in a JVM with a small heap. */
class MemoryFollowsRowsTest {
  private static final long NEGLIGIBLE_BYTES = 1 << 20;

  /** A row type for each way of comparing: by score, by a safe comparator, and by the user's. */
  record Kind<T>(Ranking<T, Long> ranking, BiFunction<Long, Long, T> row) {}

  private static final List<Kind<?>> KINDS =
      List.of(
          new Kind<>(Types_LongLongTopN.highest(), (key, value) -> new LongLong(key, value, 0)),
          new Kind<>(Types_BoxedLongsTopN.highest(), (key, value) -> new BoxedLongs(key, value, 0)),
          new Kind<>(
              Types_GenericTopN.<Long, Long>highest(),
              (key, value) -> new Generic<>(key, value, 0)));

  public static void main(String[] args) {
    for (Kind<?> kind : KINDS) {
      switch (args[0]) {
        case "ties in each key" -> runTiesInEachKey(kind, Ties.valueOf(args[1]));
        case "ties, then better" -> runTiesThenBetter(kind, Ties.valueOf(args[1]));
        case "one list" -> runOneList(kind);
        default -> runSingleRowGroups(kind, Ties.valueOf(args[1]));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"RANK", "DENSE_RANK"})
  void evictedTies_manyGroups_fitInSmallHeap(String ties) throws Exception {
    assertThat(runInJvm("-Xmx32m", "ties in each key", ties)).hasSize(6).containsOnly(3000L);
  }

  private static <T> void runTiesInEachKey(Kind<T> kind, Ties ties) {
    Iterable<T> rows =
        () ->
            LongStream.range(0, 3000 * 1000)
                .mapToObj(i -> kind.row.apply(i / 1000, i % 1000 / 999))
                .iterator();
    System.out.println(kind.ranking.rank(rows, 1, ties).size());
    Accumulator<T, Long> accumulator = kind.ranking.accumulator(1, ties);
    rows.forEach(accumulator::add);
    System.out.println(accumulator.result().values().stream().mapToInt(List::size).sum());
  }

  @ParameterizedTest
  @ValueSource(strings = {"RANK", "DENSE_RANK"})
  void evictedTies_areReleasedAtOnce(String ties) throws Exception {
    assertThat(runInJvm("-Xmx128m", "ties, then better", ties))
        .hasSize(6)
        .allSatisfy(bytes -> assertThat(bytes).isLessThan(NEGLIGIBLE_BYTES));
  }

  private static <T> void runTiesThenBetter(Kind<T> kind, Ties ties) {
    for (int n : List.of(1, 40)) {
      long before = measureLiveBytes();
      Accumulator<T, Long> accumulator = kind.ranking.accumulator(n, ties);
      LongStream.range(0, 300_000).forEach(i -> accumulator.add(kind.row.apply(0L, 0L)));
      LongStream.rangeClosed(1, n).forEach(value -> accumulator.add(kind.row.apply(0L, value)));
      System.out.println(measureLiveBytesWith(accumulator) - before);
    }
  }

  @Test
  void groupList_retainsNoOtherRows() throws Exception {
    assertThat(runInJvm("-Xmx128m", "one list"))
        .hasSize(3)
        .allSatisfy(bytes -> assertThat(bytes).isLessThan(NEGLIGIBLE_BYTES));
  }

  private static <T> void runOneList(Kind<T> kind) {
    long before = measureLiveBytes();
    List<T> one = createFilled(kind, 100_000, 3, Ties.FIRST).result().get(7L);
    System.out.println(measureLiveBytesWith(one) - before);
  }

  /**
   * Capacity for sixteen rows alone would be 192 bytes. The row and its boxes take up to 72, and
   * the snapshot of a generic row, which may be mutable, takes 56.
   */
  @ParameterizedTest
  @ValueSource(strings = {"FIRST", "LAST"})
  void singleRowGroup_hasCapacityForOne(String ties) throws Exception {
    assertThat(runInJvm("-Xmx96m", "one-row groups", ties))
        .zipSatisfy(
            List.of(130L, 130L, 130L + 56), (bytes, limit) -> assertThat(bytes).isLessThan(limit));
  }

  private static <T> void runSingleRowGroups(Kind<T> kind, Ties ties) {
    long before = measureLiveBytes();
    Accumulator<T, Long> accumulator = createFilled(kind, 500_000, 16, ties);
    System.out.println((measureLiveBytesWith(accumulator) - before) / 500_000);
  }

  private static <T> Accumulator<T, Long> createFilled(Kind<T> kind, int groups, int n, Ties ties) {
    Accumulator<T, Long> accumulator = kind.ranking.accumulator(n, ties);
    LongStream.range(0, groups).forEach(key -> accumulator.add(kind.row.apply(key, 1L)));
    return accumulator;
  }

  @ParameterizedTest
  @EnumSource
  void smallMerge_intoLargeGroup_allocatesLittle(Ties ties) {
    KINDS.forEach(kind -> assertSmallMerges(kind, ties));
  }

  private static <T> void assertSmallMerges(Kind<T> kind, Ties ties) {
    Accumulator<T, Long> full = kind.ranking.accumulator(100_000, ties);
    LongStream.range(0, 200_000).forEach(value -> full.add(kind.row.apply(0L, value)));
    assertThat(full.get(0L)).hasSize(100_000);
    for (long value : List.of(-1L, 150_000L)) {
      Accumulator<T, Long> one = kind.ranking.accumulator(100_000, ties);
      one.add(kind.row.apply(0L, value));
      Supplier<Map<?, ?>> merge =
          () -> {
            full.merge(one);
            return Map.of();
          };
      assertThat(MemoryTest.measureAllocation(merge)).isLessThan(2000);
    }
  }

  private static List<Long> runInJvm(String heap, String... args) throws Exception {
    return Jvm.run(heap, MemoryFollowsRowsTest.class, args).lines().map(Long::valueOf).toList();
  }

  private static long measureLiveBytesWith(Object retained) {
    try {
      return measureLiveBytes();
    } finally {
      Reference.reachabilityFence(retained);
    }
  }

  private static long measureLiveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
