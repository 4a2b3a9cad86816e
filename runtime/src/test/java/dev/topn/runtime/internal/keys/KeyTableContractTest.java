package dev.topn.runtime.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.spi.GroupKeyCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every key table must do, checked against a {@link HashMap}. */
class KeyTableContractTest {
  record Case<K>(String name, Supplier<KeyTable<K>> factory, IntFunction<K> keyOf, int keyCount) {
    /** Each key comes about four times, and null is one of them. */
    List<K> createKeys() {
      Random random = new Random(keyCount);
      List<K> keys = new ArrayList<>();
      for (int i = 0; i < 4 * keyCount; i++) {
        keys.add(i == keyCount ? null : keyOf.apply(random.nextInt(keyCount)));
      }
      return keys;
    }

    @Override
    public String toString() {
      return name + ", " + keyCount + " keys";
    }
  }

  static Stream<Case<?>> createCases() {
    Supplier<KeyTable<Long>> coded = () -> new CodedKeys<>(GroupKeyCodec.LONG);
    return Stream.of(3, 40, 3000)
        .flatMap(count ->
            Stream.of(
                new Case<>("dense codes", coded, i -> i - 20L, count),
                new Case<>("sparse codes", coded, i -> i * 0x9E37_79B9_7F4A_7C15L, count),
                new Case<>("dense codes and an outlier", coded, i -> i == 2 ? 1L << 40 : i, count),
                new Case<>("codes near overflow", coded, i -> Long.MAX_VALUE - 1 + i, count),
                new Case<>("greatest codes", coded, i -> Long.MAX_VALUE - i, count),
                new Case<>("least codes", coded, i -> Long.MIN_VALUE + i, count),
                new Case<>("strings", ObjectKeys::new, i -> "key" + i, count),
                new Case<>(
                    "comparable, few hashes",
                    ObjectKeys::new,
                    i -> new CollidingKeys.Ordered(i, i / 2 % 3),
                    count),
                new Case<>(
                    "unordered, few hashes",
                    ObjectKeys::new,
                    i -> new CollidingKeys.Unordered(i, i % 30),
                    count),
                new Case<>(
                    "mixed classes, one hash",
                    ObjectKeys::new,
                    i -> CollidingKeys.create(i, 0),
                    Math.min(count, 300))));
  }

  private static <K> Map<K, Integer> internAll(
      KeyTable<K> table, List<K> keys, Map<K, Integer> expected) {
    for (K key : keys) {
      assertThat(table.intern(key)).isEqualTo(expected.computeIfAbsent(key, _ -> expected.size()));
    }
    assertThat(table.size()).isEqualTo(expected.size());
    return expected;
  }

  private static <K> void assertIndexes(
      KeyIndex<K> index, Map<K, Integer> expected, Case<K> testCase) {
    expected.forEach((key, group) -> assertThat(index.getKey(group)).isEqualTo(key));
    for (int i = -1; i < testCase.keyCount() + 20; i++) {
      K key = i < 0 ? null : testCase.keyOf().apply(i);
      assertThat(index.findGroup(key)).isEqualTo(expected.getOrDefault(key, KeyTable.UNKNOWN));
    }
    assertThat(index.findGroup(new Object())).isEqualTo(KeyTable.UNKNOWN);
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void intern_numbersKeysInOrderFirstSeen(Case<K> testCase) {
    KeyTable<K> table = testCase.factory().get();
    assertIndexes(table, new HashMap<>(), testCase);

    Map<K, Integer> expected = internAll(table, testCase.createKeys(), new HashMap<>());

    assertIndexes(table, expected, testCase);
    assertIndexes(table.compactForResult(), expected, testCase);
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void copy_ignoresLaterChanges(Case<K> testCase) {
    KeyTable<K> table = testCase.factory().get();
    List<K> keys = testCase.createKeys();
    Map<K, Integer> expected =
        internAll(table, keys.subList(0, testCase.keyCount() + 1), new HashMap<>());

    KeyTable<K> copy = table.copy();
    keys.forEach(table::intern);
    assertIndexes(copy, expected, testCase);
    table.truncate(1);

    assertIndexes(copy, expected, testCase);
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void truncate_removesLaterKeys(Case<K> testCase) {
    List<K> keys = testCase.createKeys();
    for (int prefix : List.of(0, testCase.keyCount(), testCase.keyCount() + 1)) {
      KeyTable<K> table = testCase.factory().get();
      Map<K, Integer> expected = internAll(table, keys.subList(0, prefix), new HashMap<>());
      keys.forEach(table::intern);

      table.truncate(expected.size());

      assertIndexes(table, expected, testCase);
      assertIndexes(table, internAll(table, keys.reversed(), expected), testCase);
    }
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void internFrom_equalsIntern(Case<K> testCase) {
    List<K> keys = testCase.createKeys();
    KeyTable<K> table = testCase.factory().get();
    KeyTable<K> other = testCase.factory().get();
    Map<K, Integer> expected =
        internAll(table, keys.subList(0, testCase.keyCount()), new HashMap<>());
    keys.reversed().forEach(other::intern);

    for (int group = 0; group < other.size(); group++) {
      assertThat(table.internFrom(other, group))
          .isEqualTo(expected.computeIfAbsent(other.getKey(group), _ -> expected.size()));
    }

    assertIndexes(table, expected, testCase);
  }

  /** The fast paths may miss, but seldom, and they never return a wrong group. */
  @ParameterizedTest
  @MethodSource("createCases")
  <K> void peekAndFindAll_agreeWithLookUp(Case<K> testCase) {
    KeyTable<K> table = testCase.factory().get();
    testCase.createKeys().forEach(table::intern);
    List<K> keys = IntStream.range(0, testCase.keyCount() + 20).mapToObj(testCase.keyOf()).toList();
    int[] expected = keys.stream().mapToInt(table::lookUp).toArray();
    int[] peeked;
    int[] batched = new int[keys.size()];
    if (table instanceof CodedKeys<K> coded) {
      long[] codes = keys.stream().mapToLong(coded::encode).toArray();
      peeked = Arrays.stream(codes).mapToInt(coded::peek).toArray();
      coded.findAll(codes, new long[codes.length], batched, codes.length);
      assertThat(Arrays.stream(codes).mapToInt(coded::find).toArray()).isEqualTo(expected);
    } else {
      ObjectKeys<K> objects = (ObjectKeys<K>) table;
      peeked = keys.stream().mapToInt(objects::peek).toArray();
      objects.findAll(
          keys.toArray(),
          keys.stream().mapToLong(Object::hashCode).toArray(),
          batched,
          keys.size());
    }

    long hashCount =
        keys.stream()
            .filter(key -> table.lookUp(key) >= 0)
            .map(Object::hashCode)
            .distinct()
            .count();
    for (int[] actual : List.of(peeked, batched)) {
      IntStream.range(0, actual.length)
          .forEach(i -> assertThat(actual[i]).isIn(expected[i], KeyTable.UNKNOWN));
      assertThat(Arrays.stream(actual).filter(group -> group >= 0).count())
          .isGreaterThanOrEqualTo(hashCount / 4);
    }
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void smallKeys_numbersKeysInOrderFirstSeen(Case<K> testCase) {
    SmallKeys<K> table = new SmallKeys<>(0, 1);
    Map<K, Integer> expected = new HashMap<>();
    for (K key : testCase.createKeys()) {
      if (expected.size() < SmallKeys.MAX_KEYS) {
        assertThat(table.intern(key))
            .isEqualTo(expected.computeIfAbsent(key, _ -> expected.size()));
      }
    }

    assertThat(table.size()).isEqualTo(expected.size());
    assertIndexes(table, expected, testCase);
    assertIndexes(table.copy(), expected, testCase);
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void partitionedKeys_numberKeysInOrderFirstSeen(Case<K> testCase) {
    List<KeyTable<K>> tables = Stream.generate(testCase.factory()).limit(3).toList();
    List<IntStream.Builder> positions = Stream.generate(IntStream::builder).limit(3).toList();
    Map<K, Integer> expected = new HashMap<>();
    for (K key : testCase.createKeys()) {
      if (expected.putIfAbsent(key, expected.size()) == null) {
        int partition = Math.floorMod(Objects.toString(key).hashCode(), 3);
        tables.get(partition).intern(key);
        positions.get(partition).add(5 * expected.size());
      }
    }

    PartitionedKeys<K> keys =
        new PartitionedKeys<>(
            List.copyOf(tables),
            positions.stream().map(builder -> builder.build().toArray()).toArray(int[][]::new));

    assertThat(keys.size()).isEqualTo(expected.size());
    assertIndexes(keys, expected, testCase);
    expected.forEach((key, group) ->
        assertThat(tables.get(keys.getPartition(group)).getKey(keys.getLocalGroup(group)))
            .isEqualTo(key));
  }

  @ParameterizedTest
  @MethodSource("createCases")
  <K> void idTable_findsEachIdAfterEveryCopy(Case<K> testCase) {
    IdTable<K, Integer> table = new IdTable<>(0);
    Map<K, Integer> expected = new HashMap<>();
    for (K key : testCase.createKeys()) {
      if (key == null) {
        continue;
      }
      if (!table.hasCapacityFor(1)) {
        IdTable<K, Integer> copy = new IdTable<>(expected.size() + 1);
        for (int slot = 0; slot < table.getSlotCount(); slot++) {
          if (table.hasRow(slot)) {
            assertThat(copy.getRow(copy.copyFrom(table, slot))).isSameAs(table.getRow(slot));
          }
        }
        table = copy;
      }
      int slot = table.intern(key, key.hashCode());
      assertThat(table.hasRow(slot)).isEqualTo(expected.containsKey(key));
      table.setRow(slot, key);
      table.setNode(slot, expected.merge(key, 1, Integer::sum));
    }

    for (int i = 0; i < testCase.keyCount() + 20; i++) {
      K key = testCase.keyOf().apply(i);
      int slot = table.find(key);
      assertThat(slot == KeyTable.UNKNOWN ? null : table.getNode(slot))
          .isEqualTo(expected.get(key));
    }
  }

  @Test
  void singleGroupKeys_holdOnlyNull() {
    SingleGroupKeys table = new SingleGroupKeys();
    assertThat(table.findGroup(null)).isEqualTo(KeyTable.UNKNOWN);
    assertThat(table.intern(null)).isZero();

    SingleGroupKeys copy = table.copy();
    table.truncate(0);

    assertThat(table.findGroup(null)).isEqualTo(KeyTable.UNKNOWN);
    assertThat(copy.findGroup(null)).isZero();
    assertThat(copy.findGroup("key")).isEqualTo(KeyTable.UNKNOWN);
    assertThat(SingleGroupKeys.createWithOneGroup().findGroup(null)).isZero();
  }

  @Test
  void canonicalize_replacesOnlyNegativeZero() {
    assertThat(Stream.<Object>of(-0.0, -0.0f, -1.0, -1.0f, "key").map(KeyTable::canonicalize))
        .containsExactly(0.0, 0.0f, -1.0, -1.0f, "key");
  }

  @Test
  void findAll_recordedThreshold_excludesOnlyLowerScores() {
    CodedKeys<Long> table = new CodedKeys<>(GroupKeyCodec.LONG);
    long[] codes = new Random(1).longs(100).toArray();
    long[] thresholds = new Random(2).longs(100, Long.MIN_VALUE / 2, Long.MAX_VALUE).toArray();
    for (int i = 0; i < codes.length; i++) {
      table.internCode(codes[i]);
      table.recordThreshold(codes[i], thresholds[i]);
    }
    int[] groups = new int[codes.length];
    int[] candidates = new int[codes.length];

    table.findAll(codes, thresholds, groups, codes.length);
    assertThat(groups).isEqualTo(IntStream.range(0, codes.length).toArray());

    // The cached threshold is rounded down to its high bits.
    long[] scores =
        IntStream.range(0, 100)
            .mapToLong(i -> thresholds[i] - (i % 2 == 0 ? 0 : 1L << 40))
            .toArray();
    table.findAll(codes, scores, groups, codes.length);
    int count = CodedKeys.listCandidates(groups, codes.length, candidates);
    assertThat(Arrays.copyOf(candidates, count))
        .isEqualTo(IntStream.range(0, 50).map(i -> 2 * i).toArray());
  }

  @Test
  void findNextWithHash_listsGroupsOfThatHash() {
    ObjectKeys<Object> table = new ObjectKeys<>();
    IntStream.range(0, 300).forEach(i -> table.intern(new CollidingKeys.Unordered(i, i % 100)));

    for (int hash = 0; hash < 100; hash++) {
      assertThat(table.findFirstWithHash(hash)).isEqualTo(hash);
      assertThat(table.findNextWithHash(hash, hash)).isEqualTo(hash + 100);
      assertThat(table.findNextWithHash(hash, hash + 200)).isEqualTo(KeyTable.UNKNOWN);
      assertThat(table.findFirstWithHash(hash + 100)).isEqualTo(KeyTable.UNKNOWN);
    }
  }

  @Test
  void directIndex_denseCodes_listsEachGroupAtItsOffset() {
    CodedKeys<Long> table = new CodedKeys<>(GroupKeyCodec.LONG);
    IntStream.range(0, 100).forEach(group -> table.internCode(500 - group));

    DirectIndex index = table.getDirectIndex();

    for (int offset = 0; offset < index.length(); offset++) {
      assertThat(index.getGroupAt(offset)).isEqualTo(table.find(index.getFirstCode() + offset));
    }
    assertThat(index.length()).isBetween(100, 400);
    assertThat(table.getCode(99)).isEqualTo(401);
  }

  @Test
  void intern_comparableKeysOfOneHash_takesLogarithmicComparisons() {
    ObjectKeys<Object> keys = new ObjectKeys<>();
    IdTable<Object, Object> ids = new IdTable<>(4000);
    for (Consumer<Object> intern :
        List.<Consumer<Object>>of(keys::intern, id -> ids.intern(id, id.hashCode()))) {
      AtomicLong comparisonCount = new AtomicLong();

      IntStream.range(0, 4000)
          .forEach(i -> intern.accept(new CollidingKeys.Counting(i, comparisonCount)));

      assertThat(comparisonCount.get()).isBetween(4000L, 4000L * 200);
    }
  }
}
