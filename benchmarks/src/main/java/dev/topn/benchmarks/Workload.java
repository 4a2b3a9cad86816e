package dev.topn.benchmarks;

import dev.topn.benchmarks.Rows.IntKey;
import dev.topn.benchmarks.Rows.StringKey;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Every input that is timed. Each has three million rows with uniform keys, unless it says
 * otherwise.
 */
@SuppressWarnings("ImmutableEnumChecker") // The suppliers capture nothing.
public enum Workload {
  FEW("top 3 of 100 groups", () -> KeyJobs.uniformInts(100, 3).withLargeInput()),
  Q8("top 2 of 100,000 groups", () -> KeyJobs.uniformInts(100_000, 2).withLargeInput()),
  STRINGS(
      "best of 1,000 string keys",
      () -> KeyJobs.strings(1000, 1, Workload::createName).withLargeInput()),
  MANY(
      "best of 1,000,000 long keys",
      () -> KeyJobs.longs(1_000_000, Workload::createSparseKey).withLargeInput()),
  DEEP("top 100 of 1,000 groups", () -> KeyJobs.uniformInts(1000, 100).withLargeInput()),
  ASCENDING(
      "top 10 of 1,000 groups, values ascending",
      () -> KeyJobs.ascendingInts(1000, 10).withLargeInput()),

  SMALL(
      "small lists: best of 12 string keys",
      () -> KeyJobs.strings(12, 1, Workload::createName).withSmallInputs()),
  SMALL_TOP(
      "small lists: top 3 of 12 string keys",
      () -> KeyJobs.strings(12, 3, Workload::createName).withSmallInputs()),
  TINY(
      "small lists: best of 4 string keys, 20 rows each",
      () -> KeyJobs.strings(4, 1, Workload::createName).withSmallInputs().withRowCount(20)),
  REPEATED(
      "one list of 20 rows, 2,000 times",
      () ->
          KeyJobs.strings(4, 1, Workload::createName)
              .withSmallInputs()
              .withRowCount(20)
              .withRepeatedInput()),
  NO_KEY("the greatest row, with no key", EverydayJobs::greatest),
  LATEST("latest row of 200,000 string ids", () -> EverydayJobs.latest(200_000)),
  DOWNSTREAM("top 3 after groupingBy, 100,000 groups", () -> EverydayJobs.downstream(100_000)),
  RANK_ALL("number every row of 1,000 groups", () -> EverydayJobs.numbered(1000)),
  RANK_ALL_MANY("number every row of 600,000 groups", () -> EverydayJobs.numbered(600_000)),
  SHORT_GROUPS("top 20 of 300,000 groups", () -> KeyJobs.uniformInts(300_000, 20)),
  UUIDS("best of 200,000 UUID keys", () -> KeyJobs.uuids(200_000)),
  TWO_INTS("best of 200,000 keys of two ints", () -> KeyJobs.pairsOfInts(500, 400)),
  BIG_DECIMAL("top 3 by BigDecimal", OrderJobs::decimals),
  OFFSET_TIME("top 3 by OffsetDateTime", OrderJobs::offsetTimes),
  STRING_ORDER("top 3 by String", () -> OrderJobs.strings(1000, "order-")),

  TWO_COLUMNS("ordered by an int of 100 values, then a double", OrderJobs::twoColumns),
  COMPOSITE("keys of 100 strings by 100 ints", KeyJobs::composite),
  RANK_1("rank() = 1, over 1,000 values", () -> OrderJobs.rank(1, 1000)),
  RANK_3("rank() <= 3, over 1,000 values", () -> OrderJobs.rank(3, 1000)),
  ZIPF("100,000 keys, a few of them common", () -> KeyJobs.zipfInts(100_000, 3)),
  SORTED(
      "30,000 keys, sorted by key",
      () -> KeyJobs.ints(3, (i, random) -> new IntKey(i / 100, i, random.nextDouble()))),
  TIES("only 3 distinct values", () -> KeyJobs.ints(3, OrderJobs.withDistinctValues(3))),
  INSTANT("ordered by Instant", OrderJobs::instants),
  LOCAL_DATE("ordered by LocalDate", OrderJobs::dates),
  POJO("getters, and boxed Long keys", KeyJobs::pojos),
  PARSED_STRINGS(
      "best of 1,000 string keys, each row with its own copy",
      () ->
          KeyJobs.strings(
              1,
              (i, random) ->
                  new StringKey(createName(random.nextInt(1000)), i, random.nextDouble()))),
  MANY_STRINGS(
      "best of 1,000,000 string keys", () -> KeyJobs.strings(1_000_000, 1, Workload::createName)),

  URL_KEYS(
      "URLs with a long common prefix as keys",
      () ->
          KeyJobs.strings(
              1,
              (i, random) ->
                  new StringKey(Workload.URL + random.nextInt(20_000), i, random.nextDouble()))),
  URL_ORDER("ordered by such URLs", () -> OrderJobs.strings(1_000, Workload.URL)),
  SCATTERED(
      "rows scattered in memory",
      () -> KeyJobs.uniformInts(1_000, 3).withArrangement(Workload::shuffle)),
  LINKED(
      "a LinkedList", () -> KeyJobs.uniformInts(1_000, 3).withArrangement(Workload::toLinkedList)),
  ENUM_AND_DATE("an enum and a date as the key", () -> KeyJobs.enumsAndDates(365)),
  ENTITIES("mutable entities, ordered by BigDecimal", () -> KeyJobs.entities(50_000)),
  SMALL_URL_KEYS(
      "small lists: URLs with a long common prefix as keys",
      () ->
          KeyJobs.strings(
                  1,
                  (i, random) ->
                      new StringKey(Workload.URL + random.nextInt(12), i, random.nextDouble()))
              .withSmallInputs()),
  SMALL_URL_ORDER(
      "small lists: ordered by such URLs",
      () -> OrderJobs.strings(6, Workload.URL).withSmallInputs()),
  SMALL_SCATTERED(
      "small lists: rows scattered in memory",
      () -> KeyJobs.uniformInts(6, 3).withArrangement(Workload::shuffle).withSmallInputs()),
  SMALL_LINKED(
      "small lists: a LinkedList",
      () -> KeyJobs.uniformInts(6, 3).withArrangement(Workload::toLinkedList).withSmallInputs()),
  SMALL_ENUM_AND_DATE(
      "small lists: an enum and a date as the key",
      () -> KeyJobs.enumsAndDates(3).withSmallInputs()),
  SMALL_ENTITIES(
      "small lists: mutable entities, ordered by BigDecimal",
      () -> KeyJobs.entities(6).withSmallInputs()),

  UNNAMED("top 3", () -> CallJobs.large().unnamed()),
  NAMED("top 3 of a named ranking", () -> CallJobs.large().named()),
  GROUPED_BY("groupedBy a string", () -> CallJobs.large().groupedBy()),
  BY_COMPARATOR("Ranking.of, groupedBy a string", () -> CallJobs.large().byComparator()),
  DISTINCT_BY("distinctBy", () -> CallJobs.large().distinctBy()),
  COPYING("copying", () -> CallJobs.large().copying()),
  PAGE("page, rows 11 to 20", () -> CallJobs.large().page()),
  SELECT("select", () -> CallJobs.large().select()),
  VALUES("top 3 with a mapper", () -> CallJobs.large().values()),
  GROUPS("groups", () -> CallJobs.large().groups()),
  ADD_ALL("an accumulator's addAll", () -> CallJobs.large().addAll()),

  SMALL_UNNAMED("small lists: top 3", () -> CallJobs.small().unnamed()),
  SMALL_NAMED("small lists: top 3 of a named ranking", () -> CallJobs.small().named()),
  SMALL_GROUPED_BY("small lists: groupedBy a string", () -> CallJobs.small().groupedBy()),
  SMALL_BY_COMPARATOR(
      "small lists: Ranking.of, groupedBy a string", () -> CallJobs.small().byComparator()),
  SMALL_DISTINCT_BY("small lists: distinctBy", () -> CallJobs.small().distinctBy()),
  SMALL_COPYING("small lists: copying", () -> CallJobs.small().copying()),
  SMALL_PAGE("small lists: page, rows 11 to 20", () -> CallJobs.small().page()),
  SMALL_SELECT("small lists: select", () -> CallJobs.small().select()),
  SMALL_VALUES("small lists: top 3 with a mapper", () -> CallJobs.small().values()),
  SMALL_GROUPS("small lists: groups", () -> CallJobs.small().groups()),
  SMALL_ADD_ALL("small lists: an accumulator's addAll", () -> CallJobs.small().addAll()),

  ONE_HASH(
      "65,536 strings with one hashCode, 250,000 rows",
      () -> KeyJobs.strings(1 << 16, 1, Workload::createCollidingKey).withRowCount(250_000)),
  HIGH_BITS(
      "65,536 longs that differ in their top 16 bits, 1,000,000 rows",
      () -> KeyJobs.longs(1 << 16, k -> (long) k << 48).withRowCount(1_000_000)),
  STRIDE(
      "65,536 longs that step by 65,536, 1,000,000 rows",
      () -> KeyJobs.longs(1 << 16, k -> (long) k << 16).withRowCount(1_000_000)),
  MERGE(
      "a table of 1,000,000 longs merged into another",
      () -> KeyJobs.merge().withRowCount(1_000_000)),

  FEW_SMALL(
      "top 3 of 100 groups, 1,000,000 rows",
      () -> KeyJobs.uniformInts(100, 3).withRowCount(1_000_000)),
  Q8_SMALL(
      "top 2 of 10,000 groups, 1,000,000 rows",
      () -> KeyJobs.uniformInts(10_000, 2).withRowCount(1_000_000)),
  MANY_SMALL(
      "best of 100,000 long keys, 1,000,000 rows",
      () -> KeyJobs.longs(100_000, Workload::createSparseKey).withRowCount(1_000_000)),
  ALL_TIED(
      "rank() = 1 with all tied, 10,000,000 rows", () -> OrderJobs.rank(1, 1).withLargeInput()),
  ALL_TIED_SMALL("the same, 1,000,000 rows", () -> OrderJobs.rank(1, 1).withRowCount(1_000_000)),
  LARGE_N(
      "top 1,000,000 of 10,000,000 rows", () -> KeyJobs.uniformInts(1, 1_000_000).withLargeInput()),
  LARGE_N_SMALL(
      "top 100,000 of 1,000,000 rows",
      () -> KeyJobs.uniformInts(1, 100_000).withRowCount(1_000_000));

  private static final String URL = "https://shop.example/catalogue/garden/tools/item?id=";

  final String description;
  private final Supplier<Job<?>> job;

  Workload(String description, Supplier<Job<?>> job) {
    this.description = description;
    this.job = job;
  }

  Job<?> createJob() {
    return job.get();
  }

  String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static String createName(int key) {
    return "course-" + key;
  }

  private static long createSparseKey(int key) {
    return new SplittableRandom(key).nextLong();
  }

  /** "Aa" and "BB" have one hash code, and so have all strings of equally many of them. */
  private static String createCollidingKey(int key) {
    return Integer.toBinaryString(key | 1 << 16).substring(1).replace("0", "Aa").replace("1", "BB");
  }

  private static <T> List<T> shuffle(List<T> rows) {
    Collections.shuffle(rows, new Random(1));
    return rows;
  }

  @SuppressWarnings("JdkObsolete") // Users still bring them.
  private static <T> List<T> toLinkedList(List<T> rows) {
    return new LinkedList<>(rows);
  }
}
