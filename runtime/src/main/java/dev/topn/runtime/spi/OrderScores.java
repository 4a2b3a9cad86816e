package dev.topn.runtime.spi;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Maps a first order column to a {@code long} score that is never greater for a worse value, so
 * that one kernel serves every type and an uncompetitive row costs one comparison.
 *
 * <p>{@code greatest} says whether the greatest value is the best. The order is reversed by
 * complement, which cannot overflow as negation does. Null gets the least score either way. A score
 * is exact if only tied values share it; if not, the generated comparator decides equal scores.
 */
public final class OrderScores {
  private static final long NULL = Long.MIN_VALUE;
  private static final long NANOS_PER_SECOND = 1_000_000_000L;
  private static final long MAX_SECONDS = Long.MAX_VALUE / NANOS_PER_SECOND - 1;

  /** Stands for every character from itself up, so what follows one cannot count. */
  private static final int LAST_BYTE = 0xFF;

  private OrderScores() {}

  /** Exact. */
  public static long of(long value, boolean greatest) {
    return greatest ? value : ~value;
  }

  /** Exact. NaN is greater than infinity, and -0.0 ties with 0.0. */
  public static long of(double value, boolean greatest) {
    return of(toTwosComplementOrder(Double.doubleToLongBits(value + 0.0)), greatest);
  }

  /** Turns a sign and a magnitude into two's complement order. */
  private static long toTwosComplementOrder(long bits) {
    return bits ^ ((bits >> 63) >>> 1);
  }

  /** Exact. */
  public static long of(boolean value, boolean greatest) {
    return of(value ? 1 : 0, greatest);
  }

  /** Not exact: null shares its score with the worst long. */
  public static long of(@Nullable Long value, boolean greatest) {
    return value == null ? NULL : of(value.longValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Integer value, boolean greatest) {
    return value == null ? NULL : of(value.longValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Short value, boolean greatest) {
    return value == null ? NULL : of(value.longValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Byte value, boolean greatest) {
    return value == null ? NULL : of(value.longValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Character value, boolean greatest) {
    return value == null ? NULL : of(value.charValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Boolean value, boolean greatest) {
    return value == null ? NULL : of(value.booleanValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Double value, boolean greatest) {
    return value == null ? NULL : of(value.doubleValue(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable Float value, boolean greatest) {
    return value == null ? NULL : of(value.doubleValue(), greatest);
  }

  /** Exact. */
  @SuppressWarnings("EnumOrdinal") // An enum's natural order is its ordinal.
  public static long of(@Nullable Enum<?> value, boolean greatest) {
    return value == null ? NULL : of(value.ordinal(), greatest);
  }

  /** Exact. */
  public static long of(@Nullable LocalDate value, boolean greatest) {
    return value == null ? NULL : of(encodeDate(value), greatest);
  }

  /** Not exact: whole seconds. */
  public static long of(@Nullable LocalDateTime value, boolean greatest) {
    return value == null
        ? NULL
        : of(encodeDate(value.toLocalDate()) << 17 | value.toLocalTime().toSecondOfDay(), greatest);
  }

  /** Not exact: instants more than 292 years from 1970 share a score. */
  public static long of(@Nullable Instant value, boolean greatest) {
    return value == null ? NULL : of(toNanos(value.getEpochSecond(), value.getNano()), greatest);
  }

  /** Not exact: durations of more than 292 years share a score. */
  public static long of(@Nullable Duration value, boolean greatest) {
    return value == null ? NULL : of(toNanos(value.getSeconds(), value.getNano()), greatest);
  }

  /** Not exact, as for an instant. */
  public static long of(@Nullable OffsetDateTime value, boolean greatest) {
    return value == null ? NULL : of(toNanos(value.toEpochSecond(), value.getNano()), greatest);
  }

  /** Not exact, as for an instant. */
  public static long of(@Nullable ZonedDateTime value, boolean greatest) {
    return value == null ? NULL : of(toNanos(value.toEpochSecond(), value.getNano()), greatest);
  }

  /** Not exact: the nearest double, which equal values share whatever their scales. */
  public static long of(@Nullable BigDecimal value, boolean greatest) {
    return value == null ? NULL : of(value.doubleValue(), greatest);
  }

  /** Not exact: the first eight characters, as far as they are Latin. */
  public static long of(@Nullable String value, boolean greatest) {
    return value == null ? NULL : of(encodePrefix(value) ^ Long.MIN_VALUE, greatest);
  }

  private static long encodePrefix(String text) {
    if (text.length() >= Long.BYTES) {
      // With no branch for each character, the JIT makes this a few loads.
      long prefix = 0;
      int bits = 0;
      for (int index = 0; index < Long.BYTES; index++) {
        prefix = prefix << Byte.SIZE | text.charAt(index);
        bits |= text.charAt(index);
      }
      if (bits < LAST_BYTE) {
        return prefix;
      }
    }
    long prefix = 0;
    for (int index = 0; index < Math.min(Long.BYTES, text.length()); index++) {
      if (text.charAt(index) >= LAST_BYTE) {
        return prefix | -1L >>> (Byte.SIZE * index);
      }
      prefix |= (long) text.charAt(index) << (Long.SIZE - Byte.SIZE * (index + 1));
    }
    return prefix;
  }

  private static long encodeDate(LocalDate date) {
    return (long) date.getYear() << 9 | date.getMonthValue() << 5 | date.getDayOfMonth();
  }

  private static long toNanos(long seconds, int nanos) {
    if (seconds > MAX_SECONDS) {
      return Long.MAX_VALUE;
    }
    return seconds < -MAX_SECONDS ? Long.MIN_VALUE : seconds * NANOS_PER_SECOND + nanos;
  }
}
