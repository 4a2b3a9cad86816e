package dev.topn.benchmarks;

import static dev.topn.benchmarks.Implementation.COLLECTOR;
import static dev.topn.benchmarks.Implementation.LIST;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.topn.benchmarks.Rows.ByDate;
import dev.topn.benchmarks.Rows.ByDecimal;
import dev.topn.benchmarks.Rows.ByInstant;
import dev.topn.benchmarks.Rows.ByOffsetTime;
import dev.topn.benchmarks.Rows.ByString;
import dev.topn.benchmarks.Rows.IntKey;
import dev.topn.benchmarks.Rows.TwoColumns;
import dev.topn.runtime.Ties;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;

/** Jobs over 1,000 int keys that differ in how rows are ordered. */
final class OrderJobs {
  private static final int KEYS = 1000;
  private static final int N = 3;

  private OrderJobs() {}

  static Job.RowFactory<IntKey> withDistinctValues(int values) {
    return (i, random) -> {
      int value = random.nextInt(values);
      return new IntKey(random.nextInt(KEYS), value + 1, value);
    };
  }

  static Job<IntKey> rank(int n, int values) {
    Job<IntKey> job = new Job<>(withDistinctValues(values));
    return Peers.addRank(job, IntKey::key, comparingDouble(IntKey::value), n)
        .addCall(LIST, rows -> Rows_IntKeyTopN.top(rows, n, Ties.RANK))
        .addCollector(COLLECTOR, () -> Rows_IntKeyTopN.top(n, Ties.RANK));
  }

  static Job<TwoColumns> twoColumns() {
    Job<TwoColumns> job =
        new Job<>((i, random) ->
            new TwoColumns(random.nextInt(KEYS), i, random.nextInt(100), random.nextDouble()));
    Comparator<TwoColumns> order =
        (a, b) ->
            a.grade() != b.grade()
                ? Integer.compare(a.grade(), b.grade())
                : Double.compare(a.value(), b.value());
    return Peers.add(job, TwoColumns::key, order, N).addRanking(Rows_TwoColumnsTopN.highest(), N);
  }

  static Job<ByInstant> instants() {
    Job<ByInstant> job =
        new Job<>((i, random) -> {
          int id = random.nextInt(Integer.MAX_VALUE);
          return new ByInstant(
              random.nextInt(KEYS), id, Instant.ofEpochMilli(1_700_000_000_000L + id));
        });
    return Peers.add(job, ByInstant::key, comparing(ByInstant::value), N)
        .addRanking(Rows_ByInstantTopN.highest(), N);
  }

  static Job<ByDate> dates() {
    Job<ByDate> job =
        new Job<>((i, random) -> {
          int day = random.nextInt(20_000);
          return new ByDate(random.nextInt(KEYS), day, LocalDate.ofEpochDay(day));
        });
    return Peers.add(job, ByDate::key, comparing(ByDate::value), N)
        .addRanking(Rows_ByDateTopN.highest(), N);
  }

  static Job<ByDecimal> decimals() {
    Job<ByDecimal> job =
        new Job<>((i, random) -> {
          int cents = random.nextInt(100_000_000);
          return new ByDecimal(random.nextInt(KEYS), cents, BigDecimal.valueOf(cents, 2));
        });
    return Peers.add(job, ByDecimal::key, comparing(ByDecimal::value), N)
        .addRanking(Rows_ByDecimalTopN.highest(), N);
  }

  static Job<ByOffsetTime> offsetTimes() {
    Job<ByOffsetTime> job =
        new Job<>((i, random) -> {
          int id = random.nextInt(Integer.MAX_VALUE);
          Instant instant = Instant.ofEpochMilli(1_700_000_000_000L + id);
          return new ByOffsetTime(
              random.nextInt(KEYS), id, instant.atOffset(ZoneOffset.ofHours(random.nextInt(3))));
        });
    return Peers.add(
            job,
            ByOffsetTime::key,
            comparing(ByOffsetTime::value, OffsetDateTime.timeLineOrder()),
            N)
        .addRanking(Rows_ByOffsetTimeTopN.highest(), N);
  }

  static Job<ByString> strings(int keys, String prefix) {
    Job<ByString> job =
        new Job<>((i, random) -> {
          int id = random.nextInt(Integer.MAX_VALUE);
          return new ByString(random.nextInt(keys), id, prefix + Integer.toString(id, 36));
        });
    return Peers.add(job, ByString::key, comparing(ByString::value), N)
        .addRanking(Rows_ByStringTopN.highest(), N);
  }
}
