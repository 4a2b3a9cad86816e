package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.ReferenceSort;
import dev.topn.tests.support.Samples;
import dev.topn.tests.support.Subject;
import dev.topn.tests.support.Subjects;
import dev.topn.tests.support.Types;
import dev.topn.tests.support.Types.BoxedLongs;
import dev.topn.tests.support.Types.LongLong;
import dev.topn.tests.support.Types.UnscoredLongs;
import dev.topn.tests.support.Types_BoxedLongsTopN;
import dev.topn.tests.support.Types_KeyedTopN;
import dev.topn.tests.support.Types_LongLongTopN;
import dev.topn.tests.support.Types_UnscoredLongsTopN;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Every call form equals a plain stable sort, on both sides of each change of strategy. */
class StableSortPropertiesTest {
  enum InputOrder {
    RANDOM,
    ASCENDING,
    DESCENDING
  }

  @Provide
  Arbitrary<Subject<?, ?>> provideSubjects() {
    return Arbitraries.of(Subjects.createAll());
  }

  @Provide
  Arbitrary<Integer> provideLimits() {
    return Arbitraries.of(0, 1, 2, 3, 5, 16, 17, 40, Integer.MAX_VALUE);
  }

  @Provide
  Arbitrary<Integer> provideSmallLimits() {
    return Arbitraries.of(1, 2, 16, 17);
  }

  @Property(tries = 4000, seed = "1")
  void everyColumnType_equalsStableSort(
      @ForAll("provideSubjects") Subject<?, ?> subject,
      @ForAll boolean highest,
      @ForAll("provideLimits") int n,
      @ForAll Ties ties,
      @ForAll InputOrder inputOrder,
      @ForAll long seed) {
    check(subject, highest, n, ties, inputOrder, new Random(seed));
  }

  private <T, K> void check(
      Subject<T, K> subject,
      boolean highest,
      int n,
      Ties ties,
      InputOrder inputOrder,
      Random random) {
    Comparator<T> order = subject.order().apply(highest);
    List<T> rows = new ArrayList<>();
    for (int size = random.nextInt(Samples.pick(random, 5, 60, 300, 600)); rows.size() < size; ) {
      rows.add(subject.row().apply(random, rows.size()));
    }
    if (inputOrder != InputOrder.RANDOM) {
      rows.sort(inputOrder == InputOrder.DESCENDING ? order : order.reversed());
    }
    Calls<T, K> calls = highest ? subject.top() : subject.bottom();
    Map<K, List<Ranked<T>>> expected = ReferenceSort.rank(rows, subject.key(), order, n, ties);

    assertSame(calls.run(rows, n, ties, random), expected);
    assertThat(calls.ranking().rank(rows, n, ties))
        .isEqualTo(expected.values().stream().flatMap(List::stream).toList());
    assertThat(rows.stream().sorted(calls.ranking().order()).toList())
        .isEqualTo(rows.stream().sorted(order).toList());
    assertThat(calls.ranking().ungrouped().rank(rows, n, ties))
        .isEqualTo(ReferenceSort.rank(rows, row -> 0, order, n, ties).getOrDefault(0, List.of()));
  }

  /** Runs of dense, strided and scattered keys take a table through every index, and past pages. */
  @Property(tries = 40, seed = "2")
  void everyKeyLayout_equalsStableSort(
      @ForAll("provideSmallLimits") int n, @ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    List<LongLong> rows = new ArrayList<>();
    long base = Samples.pick(random, 0L, -5L, Long.MAX_VALUE - 100, Long.MIN_VALUE + 3);
    for (int run = 0; run < 3; run++) {
      int keys = Samples.pick(random, 3, 40, 5000, 70_000);
      long stride = Samples.pick(random, 1L, 1L, -1L, 3L, 1L << 20, 1L << 48, random.nextLong());
      boolean sorted = random.nextBoolean();
      int runLength = Samples.pick(random, 1, 10);
      for (int i = 0; i < keys + 3000; i++) {
        long key = base + stride * (sorted ? i / runLength % keys : random.nextInt(keys));
        rows.add(new LongLong(key, random.nextInt(5), rows.size()));
      }
    }
    Collections.rotate(rows, random.nextInt(2) * random.nextInt(rows.size()));
    Comparator<LongLong> order = Comparator.comparingLong(LongLong::value).reversed();

    assertSame(
        new Calls<>(Types_LongLongTopN.highest(), Types_LongLongTopN::top, Types_LongLongTopN::top)
            .run(rows, n, ties, random),
        ReferenceSort.rank(rows, LongLong::key, order, n, ties));
  }

  /** Large tables take rows in batches, which null keys and the comparator's path interrupt. */
  @Property(tries = 16, seed = "3")
  void largeTables_nullsAndComparators_equalStableSort(
      @ForAll Ties ties, @ForAll boolean dense, @ForAll long seed) {
    Random random = new Random(seed);
    int n = Samples.pick(random, 2, 17);
    List<BoxedLongs> scored = new ArrayList<>();
    List<UnscoredLongs> unscored = new ArrayList<>();
    for (int id = 0; id < 80_000; id++) {
      long key = random.nextInt(random.nextBoolean() ? 30 : 40_000) * (dense ? 1 : 1_000_003L);
      Long value = Samples.orNull(random, Samples.longs(random));
      scored.add(new BoxedLongs(random.nextInt(2000) == 0 ? null : key, value, id));
      unscored.add(new UnscoredLongs(key, "one long prefix " + value, id));
    }

    assertSame(
        new Calls<>(
                Types_BoxedLongsTopN.highest(),
                Types_BoxedLongsTopN::top,
                Types_BoxedLongsTopN::top)
            .run(scored, n, ties, random),
        ReferenceSort.rank(
            scored,
            BoxedLongs::key,
            ReferenceSort.comparing(BoxedLongs::value, Long::compare, true),
            n,
            ties));
    assertSame(
        new Calls<>(
                Types_UnscoredLongsTopN.lowest(),
                Types_UnscoredLongsTopN::bottom,
                Types_UnscoredLongsTopN::bottom)
            .run(unscored, n, ties, random),
        ReferenceSort.rank(
            unscored, UnscoredLongs::key, Comparator.comparing(UnscoredLongs::value), n, ties));
  }

  /** Object keys go into batches too, until the input turns out to be sorted by key. */
  @Property(tries = 10, seed = "4")
  void largeTables_objectKeys_equalStableSort(
      @ForAll("provideSmallLimits") int n, @ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    List<Types.Keyed> rows = new ArrayList<>();
    for (int id = 0; id < 60_000; id++) {
      String key =
          id / 10_000 == 4
              ? "run" + id / 50
              : Samples.pick(
                  random,
                  "k" + random.nextInt(40_000),
                  "k" + id,
                  Samples.orNull(random, Samples.strings(random)));
      rows.add(new Types.Keyed(key, random.nextInt(4), id));
    }
    Ranking<Types.Keyed, String> ranking = Types_KeyedTopN.highest();

    assertSame(
        Calls.of(ranking).run(rows, n, ties, random),
        ReferenceSort.rank(
            rows,
            Types.Keyed::key,
            Comparator.comparingInt(Types.Keyed::value).reversed(),
            n,
            ties));
  }

  /** Long groups are first sorted by the leading bits in which their scores differ. */
  @Property(tries = 300, seed = "6")
  void longGroups_uniformOrClusteredScores_equalStableSort(@ForAll Ties ties, @ForAll long seed) {
    Random random = new Random(seed);
    int size = Samples.pick(random, 63, 64, 65, 700, 5000);
    int n = Samples.pick(random, 70, Integer.MAX_VALUE);
    long[] centres = random.longs(Samples.pick(random, 1, 2, 50)).toArray();
    centres[0] = Samples.pick(random, 0L, Long.MIN_VALUE, Long.MAX_VALUE);
    int spreadBits = random.nextInt(Long.SIZE);
    List<LongLong> rows = new ArrayList<>();
    while (rows.size() < size) {
      long offset = random.nextLong() & ((1L << spreadBits) - 1);
      rows.add(new LongLong(0, centres[random.nextInt(centres.length)] + offset, rows.size()));
    }
    Comparator<LongLong> order = Comparator.comparingLong(LongLong::value).reversed();

    assertThat(Types_LongLongTopN.highest().rank(rows, n, ties))
        .isEqualTo(ReferenceSort.rank(rows, LongLong::key, order, n, ties).get(0L));
  }

  /** A small call holds its positions in bytes. */
  @Property(seed = "5")
  void listsAroundSmallInputLimits_equalStableSort(
      @ForAll("provideBoundarySizes") int size,
      @ForAll boolean distinctKeys,
      @ForAll Ties ties,
      @ForAll("provideLimits") int n) {
    List<Types.Keyed> rows =
        IntStream.range(0, size)
            .mapToObj(id -> new Types.Keyed("k" + (distinctKeys ? id : id % 3), id / 2, id))
            .toList();

    assertSame(
        Calls.of(Types_KeyedTopN.highest()).run(rows, n, ties),
        ReferenceSort.rank(
            rows,
            Types.Keyed::key,
            Comparator.comparingInt(Types.Keyed::value).reversed(),
            n,
            ties));
  }

  @Provide
  Arbitrary<Integer> provideBoundarySizes() {
    return Arbitraries.of(31, 32, 33, 127, 128, 129, 255, 256);
  }

  private static <T, K> void assertSame(Map<K, List<T>> actual, Map<K, List<Ranked<T>>> ranked) {
    Map<K, List<T>> expected = new LinkedHashMap<>();
    ranked.forEach((key, rows) -> expected.put(key, rows.stream().map(Ranked::row).toList()));
    assertThat(Calls.getEntries(actual)).isEqualTo(Calls.getEntries(expected));
    assertThat(expected.equals(actual)).as("every key is found").isTrue();
  }
}
