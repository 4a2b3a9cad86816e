package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestListGenerator;
import com.google.common.collect.testing.TestMapGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.MapFeature;
import com.google.common.collect.testing.testers.MapCreationTester;
import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Guava's suites, on each kind of collection that a call returns. */
class CollectionContractsTest {
  record ByObject<K>(@GroupBy K key, @OrderBy int order, String value) {}

  record ByLong(@GroupBy Long key, @OrderBy int order, String value) {}

  record ByEnum(@GroupBy DayOfWeek key, @OrderBy int order, String value) {}

  interface ByInitial {
    @GroupBy
    static char initial(String word) {
      return word.charAt(0);
    }

    @OrderBy
    static int length(String word) {
      return word.length();
    }
  }

  private static final List<String> WORDS = List.of("a1", "a2", "a3", "a4", "a5");

  @TestFactory
  Stream<DynamicTest> maps_passGuavaSuite() {
    List<Long> longs = List.of(5L, 0L, -1L, Long.MAX_VALUE, 6L);
    List<Character> initials = List.of('e', 'd', 'c', 'b', 'a');
    return Stream.of(
        createMapSuite(
            "object keys",
            String.class,
            WORDS,
            WORDS,
            true,
            entries ->
                CollectionContractsTest_ByObjectTopN.maxBy(
                    createRows(entries, e -> new ByObject<>(e.getKey(), 0, e.getValue())),
                    ByObject::value)),
        createMapSuite(
            "long keys",
            Long.class,
            longs,
            WORDS,
            true,
            entries ->
                CollectionContractsTest_ByLongTopN.maxBy(
                    createRows(entries, e -> new ByLong(e.getKey(), 0, e.getValue())),
                    ByLong::value)),
        createMapSuite(
            "enum keys",
            DayOfWeek.class,
            List.of(DayOfWeek.values()),
            WORDS,
            true,
            entries ->
                CollectionContractsTest_ByEnumTopN.maxBy(
                    createRows(entries, e -> new ByEnum(e.getKey(), 0, e.getValue())),
                    ByEnum::value)),
        createMapSuite(
            "lists",
            Character.class,
            initials,
            initials.stream().map(c -> List.of(c + "1", c + "2")).toList(),
            false,
            entries -> CollectionContractsTest_ByInitialTopN.top(getWords(entries), 2)));
  }

  /** The key is a primitive, so there is no way to ask for a null one. */
  private static List<String> getWords(List<Map.Entry<Character, List<String>>> groups) {
    groups.forEach(group -> Objects.requireNonNull(group.getKey()));
    return groups.stream().flatMap(group -> group.getValue().stream()).toList();
  }

  @TestFactory
  Stream<DynamicTest> lists_passGuavaSuite() {
    List<Ranked<String>> ranked =
        IntStream.range(0, 5).mapToObj(i -> new Ranked<>((char) ('a' + i) + "", 1, 1, 1)).toList();
    return Stream.of(
        createListSuite(
            "a group of a result",
            WORDS,
            words ->
                CollectionContractsTest_ByInitialTopN.top(
                        Stream.concat(Stream.of("z"), words.stream()).toList(), 100)
                    .getOrDefault('a', accumulate(words))),
        createListSuite("a group of an accumulator", WORDS, CollectionContractsTest::accumulate),
        createListSuite("ranked rows", ranked, CollectionContractsTest::rankEachAlone));
  }

  private static List<String> accumulate(List<String> words) {
    Accumulator<String, Character> accumulator =
        CollectionContractsTest_ByInitialTopN.highest().accumulator(100, Ties.FIRST);
    words.forEach(accumulator::add);
    return accumulator.get('a');
  }

  /** Makes each row a group of its own, even one that repeats, so that each is ranked first. */
  private static List<Ranked<String>> rankEachAlone(List<Ranked<String>> expected) {
    return CollectionContractsTest_AloneTopN.highest()
        .rank(expected.stream().map(Ranked::row).toList());
  }

  interface Alone {
    @GroupBy
    static Object unique(String word) {
      return new Object();
    }

    @OrderBy
    static int length(String word) {
      return word.length();
    }
  }

  @Test
  void views_parallelStream_keepTheirOrder() {
    List<ByLong> rows =
        IntStream.range(0, 5000).mapToObj(i -> new ByLong(-i * 977L, 0, "")).toList();
    Map<Long, ByLong> result = CollectionContractsTest_ByLongTopN.maxBy(rows);

    assertThat(result.entrySet().parallelStream().skip(4000).findFirst().map(Map.Entry::getValue))
        .contains(rows.get(4000));
    assertThat(result.keySet().spliterator().hasCharacteristics(Spliterator.ORDERED)).isTrue();
    assertThat(result.get((Object) 0)).as("an Integer is not a Long").isNull();
  }

  private static <E, T> List<T> createRows(List<E> entries, Function<E, T> row) {
    return entries.stream().map(row).toList();
  }

  private static <K, V> DynamicTest createMapSuite(
      String name,
      Class<K> keyType,
      List<K> keys,
      List<V> values,
      boolean nulls,
      Function<List<Map.Entry<K, V>>, Map<K, V>> create) {
    List<Map.Entry<K, V>> samples =
        IntStream.range(0, 5).mapToObj(i -> Map.entry(keys.get(i), values.get(i))).toList();
    MapTestSuiteBuilder<K, V> suite =
        MapTestSuiteBuilder.using(new MapGenerator<>(keyType, samples, create))
            .named(name)
            .withFeatures(
                CollectionSize.ANY,
                CollectionFeature.KNOWN_ORDER,
                CollectionFeature.SERIALIZABLE,
                MapFeature.ALLOWS_ANY_NULL_QUERIES)
            // These test what a factory does with duplicates and nulls, not the map it returns.
            .suppressing(getCreationTests());
    if (nulls) {
      suite.withFeatures(MapFeature.ALLOWS_NULL_KEYS, MapFeature.ALLOWS_NULL_VALUES);
    }
    return run(suite.createTestSuite());
  }

  private static Method[] getCreationTests() {
    return MapCreationTester.class.getDeclaredMethods();
  }

  private static <E> DynamicTest createListSuite(
      String name, List<E> samples, Function<List<E>, List<E>> create) {
    return run(
        ListTestSuiteBuilder.using(new ListGenerator<>(samples, create))
            .named(name)
            .withFeatures(
                CollectionSize.ANY,
                CollectionFeature.SERIALIZABLE,
                CollectionFeature.ALLOWS_NULL_QUERIES)
            .createTestSuite());
  }

  private static DynamicTest run(TestSuite suite) {
    return DynamicTest.dynamicTest(
        suite.getName(),
        () -> {
          TestResult result = new TestResult();
          suite.run(result);
          assertThat(Collections.list(result.failures())).isEmpty();
          assertThat(Collections.list(result.errors())).isEmpty();
          assertThat(result.runCount()).isGreaterThan(100);
        });
  }

  private static <E> SampleElements<E> toSampleElements(List<E> of) {
    return new SampleElements<>(of.get(0), of.get(1), of.get(2), of.get(3), of.get(4));
  }

  @SuppressWarnings("unchecked")
  private static <E> E[] createArrayOf(Class<?> type, int length) {
    return (E[]) Array.newInstance(type, length);
  }

  @SuppressWarnings("unchecked")
  private static <E> List<E> cast(Object[] elements) {
    return (List<E>) Arrays.asList(elements);
  }

  private record ListGenerator<E>(List<E> five, Function<List<E>, List<E>> factory)
      implements TestListGenerator<E> {
    @Override
    public SampleElements<E> samples() {
      return CollectionContractsTest.toSampleElements(five);
    }

    @Override
    public List<E> create(Object... elements) {
      return factory.apply(cast(elements));
    }

    @Override
    public E[] createArray(int length) {
      return createArrayOf(Object.class, length);
    }

    @Override
    public Iterable<E> order(List<E> inserted) {
      return inserted;
    }
  }

  private record MapGenerator<K, V>(
      Class<K> keyType,
      List<Map.Entry<K, V>> five,
      Function<List<Map.Entry<K, V>>, Map<K, V>> factory)
      implements TestMapGenerator<K, V> {
    @Override
    public SampleElements<Map.Entry<K, V>> samples() {
      return CollectionContractsTest.toSampleElements(five);
    }

    @Override
    public Map<K, V> create(Object... entries) {
      Map<K, Map.Entry<K, V>> firstOfEachKey = new LinkedHashMap<>();
      CollectionContractsTest.<Map.Entry<K, V>>cast(entries)
          .forEach(entry -> firstOfEachKey.putIfAbsent(entry.getKey(), entry));
      return factory.apply(List.copyOf(firstOfEachKey.values()));
    }

    @Override
    public Map.Entry<K, V>[] createArray(int length) {
      return createArrayOf(Map.Entry.class, length);
    }

    @Override
    public K[] createKeyArray(int length) {
      return createArrayOf(keyType, length);
    }

    @Override
    public V[] createValueArray(int length) {
      return createArrayOf(Object.class, length);
    }

    @Override
    public Iterable<Map.Entry<K, V>> order(List<Map.Entry<K, V>> inserted) {
      return inserted;
    }
  }
}
