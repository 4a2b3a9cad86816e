package dev.topn.benchmarks;

import static dev.topn.benchmarks.Implementation.DUCKDB;
import static dev.topn.benchmarks.Implementation.HAND_WRITTEN;
import static dev.topn.benchmarks.Implementation.JDK;
import static dev.topn.benchmarks.Implementation.LIST;
import static java.util.Comparator.comparingDouble;

import dev.topn.benchmarks.Rows.Entity;
import dev.topn.benchmarks.Rows.IntKey;
import dev.topn.benchmarks.Rows.LongKey;
import dev.topn.benchmarks.Rows.MonthAndDay;
import dev.topn.benchmarks.Rows.Pojo;
import dev.topn.benchmarks.Rows.StringKey;
import dev.topn.benchmarks.Rows.TwoInts;
import dev.topn.benchmarks.Rows.TwoKeys;
import dev.topn.benchmarks.Rows.UuidKey;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Jobs that are ordered by a double, and differ in their keys. */
final class KeyJobs {
  private KeyJobs() {}

  static Job<IntKey> uniformInts(int keys, int n) {
    return ints(n, (i, random) -> new IntKey(random.nextInt(keys), i, random.nextDouble()));
  }

  static Job<IntKey> ascendingInts(int keys, int n) {
    return ints(n, (i, random) -> new IntKey(random.nextInt(keys), i, i));
  }

  /** The k-th most common key comes with a weight of 1/k. */
  static Job<IntKey> zipfInts(int keys, int n) {
    double[] cumulative = IntStream.rangeClosed(1, keys).mapToDouble(k -> 1.0 / k).toArray();
    Arrays.parallelPrefix(cumulative, Double::sum);
    return ints(
        n,
        (i, random) -> {
          int found = Arrays.binarySearch(cumulative, random.nextDouble(cumulative[keys - 1]));
          return new IntKey(found < 0 ? ~found : found, i, random.nextDouble());
        });
  }

  static Job<IntKey> ints(int n, Job.RowFactory<IntKey> factory) {
    return Peers.add(new Job<>(factory), IntKey::key, comparingDouble(IntKey::value), n)
        .addRanking(Rows_IntKeyTopN.highest(), n)
        .addCall(HAND_WRITTEN, rows -> HandWrittenLoops.top(rows, n))
        .addReference(
            DUCKDB,
            DuckDb.over(
                "INTEGER", n, (to, r) -> to.append(r.key()).append(r.id()).append(r.value())))
        .addReadOnlyLoop(rows -> {
          long sum = 0;
          for (IntKey row : rows) {
            sum += row.key() + Double.doubleToRawLongBits(row.value());
          }
          return sum;
        });
  }

  static Job<LongKey> longs(int keys, IntToLongFunction keyAt) {
    Job<LongKey> job =
        new Job<>((i, random) ->
            new LongKey(keyAt.applyAsLong(random.nextInt(keys)), i, random.nextDouble()));
    return Peers.add(job, LongKey::key, comparingDouble(LongKey::value), 1)
        .addRanking(Rows_LongKeyTopN.highest(), 1)
        .addCall(HAND_WRITTEN, HandWrittenLoops::bestOfLongs)
        .addReference(
            DUCKDB,
            DuckDb.over(
                "BIGINT", 1, (to, r) -> to.append(r.key()).append(r.id()).append(r.value())))
        .addReadOnlyLoop(rows -> {
          long sum = 0;
          for (LongKey row : rows) {
            sum += row.key() + Double.doubleToRawLongBits(row.value());
          }
          return sum;
        });
  }

  /** Rows with equal keys share one string, as they do when keys come from a dictionary. */
  static Job<StringKey> strings(int keys, int n, IntFunction<String> keyAt) {
    String[] names = IntStream.range(0, keys).mapToObj(keyAt).toArray(String[]::new);
    return strings(
        n, (i, random) -> new StringKey(names[random.nextInt(keys)], i, random.nextDouble()));
  }

  static Job<StringKey> strings(int n, Job.RowFactory<StringKey> factory) {
    return Peers.add(new Job<>(factory), StringKey::key, comparingDouble(StringKey::value), n)
        .addRanking(Rows_StringKeyTopN.highest(), n)
        .addCall(HAND_WRITTEN, HandWrittenLoops::bestOfStrings)
        .addReference(
            DUCKDB,
            DuckDb.over(
                "VARCHAR", 1, (to, r) -> to.append(r.key()).append(r.id()).append(r.value())))
        .addReadOnlyLoop(rows -> {
          long sum = 0;
          for (StringKey row : rows) {
            sum += row.key().hashCode() + Double.doubleToRawLongBits(row.value());
          }
          return sum;
        });
  }

  static Job<TwoKeys> composite() {
    record NameAndYear(String name, int year) {}
    String[] names = IntStream.range(0, 100).mapToObj(k -> "name" + k).toArray(String[]::new);
    Job<TwoKeys> job =
        new Job<>((i, random) ->
            new TwoKeys(
                names[random.nextInt(100)], random.nextInt(1925, 2025), i, random.nextDouble()));
    return Peers.add(
            job, r -> new NameAndYear(r.name(), r.year()), comparingDouble(TwoKeys::value), 3)
        .addRanking(Rows_TwoKeysTopN.highest(), 3);
  }

  static Job<UuidKey> uuids(int keys) {
    Job<UuidKey> job =
        new Job<>((i, random) -> {
          SplittableRandom key = new SplittableRandom(random.nextInt(keys));
          return new UuidKey(new UUID(key.nextLong(), key.nextLong()), i, random.nextDouble());
        });
    return Peers.add(job, UuidKey::key, comparingDouble(UuidKey::value), 1)
        .addRanking(Rows_UuidKeyTopN.highest(), 1);
  }

  static Job<TwoInts> pairsOfInts(int shops, int items) {
    record ShopAndItem(int shop, int item) {}
    Job<TwoInts> job =
        new Job<>((i, random) ->
            new TwoInts(random.nextInt(shops), random.nextInt(items), i, random.nextDouble()));
    return Peers.add(
            job, r -> new ShopAndItem(r.shop(), r.item()), comparingDouble(TwoInts::value), 1)
        .addRanking(Rows_TwoIntsTopN.highest(), 1);
  }

  static Job<MonthAndDay> enumsAndDates(int days) {
    record Both(Month month, LocalDate day) {}
    Job<MonthAndDay> job =
        new Job<>((i, random) ->
            new MonthAndDay(
                Month.of(1 + random.nextInt(4)),
                LocalDate.ofEpochDay(20_000 + random.nextInt(days)),
                i,
                random.nextDouble()));
    return Peers.add(job, r -> new Both(r.month(), r.day()), comparingDouble(MonthAndDay::value), 3)
        .addRanking(Rows_MonthAndDayTopN.highest(), 3);
  }

  static Job<Entity> entities(int keys) {
    Job<Entity> job =
        new Job<>((i, random) ->
            new Entity(
                1000 + random.nextLong(keys), i, BigDecimal.valueOf(random.nextLong(1L << 40), 2)));
    return Peers.add(job, Entity::getCustomer, Comparator.comparing(Entity::getAmount), 3)
        .addRanking(Rows_EntityTopN.highest(), 3);
  }

  static Job<Pojo> pojos() {
    Job<Pojo> job =
        new Job<>((i, random) -> new Pojo(random.nextLong(1000), i, random.nextDouble()));
    return Peers.add(job, Pojo::getCustomer, comparingDouble(Pojo::getAmount), 3)
        .addRanking(Rows_PojoTopN.highest(), 3);
  }

  /** Merges a finished table of distinct keys into an empty one, which has to grow. */
  static Job<LongKey> merge() {
    BinaryOperator<LongKey> better = BinaryOperator.maxBy(comparingDouble(LongKey::value));
    return new Job<>((i, random) -> new LongKey(random.nextLong(), i, random.nextDouble()))
        .addPreparedCall(
            LIST,
            rows -> {
              Accumulator<LongKey, Long> later = createAccumulator();
              rows.forEach(later::add);
              return () -> {
                Accumulator<LongKey, Long> into = createAccumulator();
                into.merge(later);
                return into.result();
              };
            })
        .addPreparedCall(
            JDK,
            rows -> {
              Map<Long, LongKey> later = new HashMap<>();
              rows.forEach(row -> later.merge(row.key(), row, better));
              return () -> {
                Map<Long, LongKey> into = new HashMap<>();
                later.forEach((key, row) -> into.merge(key, row, better));
                return into;
              };
            });
  }

  private static Accumulator<LongKey, Long> createAccumulator() {
    return Rows_LongKeyTopN.highest().accumulator(1, Ties.FIRST);
  }
}
