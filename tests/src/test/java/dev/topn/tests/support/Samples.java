package dev.topn.tests.support;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.random.RandomGenerator;

/** Random values of each type, rich in repeats and in the values at its edges. */
public final class Samples {
  private Samples() {}

  @SafeVarargs
  public static <V> V pick(RandomGenerator random, V... values) {
    return values[random.nextInt(values.length)];
  }

  public static <V> V orNull(RandomGenerator random, V value) {
    return random.nextInt(6) == 0 ? null : value;
  }

  public static long longs(RandomGenerator r) {
    return r.nextInt(3) > 0
        ? r.nextInt(-20, 20)
        : pick(
            r,
            Long.MIN_VALUE,
            Long.MIN_VALUE + 1,
            Long.MAX_VALUE - 1,
            Long.MAX_VALUE,
            1L << 53,
            (1L << 53) + 1);
  }

  public static int ints(RandomGenerator r) {
    return r.nextInt(9) > 0 ? r.nextInt(-20, 20) : pick(r, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static double doubles(RandomGenerator r) {
    return r.nextBoolean()
        ? r.nextInt(-20, 20) / 4.0
        : pick(
            r,
            0.0,
            -0.0,
            Double.NaN,
            Double.longBitsToDouble(-1L),
            Double.MIN_VALUE,
            -Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY);
  }

  public static float floats(RandomGenerator r) {
    return r.nextInt(9) == 0 ? Float.intBitsToFloat(-1) : (float) doubles(r);
  }

  public static char chars(RandomGenerator r) {
    return pick(r, 'a', 'b', '\0', '\u8000', Character.MAX_VALUE);
  }

  /** Up to 32 of these share a hash code. */
  public static String strings(RandomGenerator r) {
    StringBuilder text = new StringBuilder();
    for (int blocks = pick(r, 0, 1, 5, 5, 5); blocks > 0; blocks--) {
      text.append(pick(r, "Aa", "BB"));
    }
    return r.nextInt(5) == 0 ? text.append(chars(r)).toString() : text.toString();
  }

  public static DayOfWeek days(RandomGenerator r) {
    return pick(r, DayOfWeek.values());
  }

  public static BigDecimal decimals(RandomGenerator r) {
    BigDecimal plain = BigDecimal.valueOf(pick(r, 2, 20, 200, -2, 0, 3), r.nextInt(3));
    return pick(
        r,
        plain,
        plain,
        plain.setScale(25),
        plain.scaleByPowerOfTen(400),
        plain.add(BigDecimal.valueOf(1, 30)));
  }

  public static ZonedDateTime zonedTimes(RandomGenerator r) {
    return Instant.ofEpochSecond(seconds(r), pick(r, 0, 1))
        .atZone(ZoneOffset.ofHours(r.nextInt(-1, 2)));
  }

  public static Instant instants(RandomGenerator r) {
    return r.nextInt(9) == 0
        ? pick(r, Instant.MIN, Instant.MAX)
        : Instant.ofEpochSecond(seconds(r), pick(r, 0, 1, 999_999_999));
  }

  public static Duration durations(RandomGenerator r) {
    return Duration.ofSeconds(r.nextBoolean() ? seconds(r) : longs(r), pick(r, 0, 1, 999_999_999));
  }

  /** Near zero, and near where nanoseconds stop fitting in a long. */
  private static long seconds(RandomGenerator r) {
    return pick(r, -1, 0, 1) * (Long.MAX_VALUE / 1_000_000_000) + r.nextInt(-3, 4);
  }

  public static LocalDate dates(RandomGenerator r) {
    return r.nextInt(9) == 0
        ? pick(r, LocalDate.MIN, LocalDate.MAX)
        : LocalDate.of(pick(r, -1, 0, 2024), pick(r, 1, 12), pick(r, 1, 31));
  }

  public static LocalDateTime dateTimes(RandomGenerator r) {
    return dates(r).atTime(pick(r, 0, 23), 59, 59, pick(r, 0, 1));
  }
}
