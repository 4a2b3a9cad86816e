package dev.topn.spark.internal.encoder;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rejects a value that Spark would round, truncate or replace with null when it stores it. */
record LosslessCheck<V>(String column) implements Conversion<V, V> {
  private static final int DECIMAL_SCALE = 18;
  private static final int DECIMAL_WHOLE_DIGITS = 20;
  private static final Duration MIN_DURATION = Duration.of(Long.MIN_VALUE, ChronoUnit.MICROS);
  private static final Duration MAX_DURATION = Duration.of(Long.MAX_VALUE, ChronoUnit.MICROS);

  private static final int DECIMAL_DIGITS = 38;
  private static final Set<Class<?>> CHECKED_TYPES =
      Set.of(
          String.class,
          BigDecimal.class,
          BigInteger.class,
          Instant.class,
          LocalDate.class,
          LocalDateTime.class,
          LocalTime.class,
          Duration.class,
          Period.class,
          Date.class,
          Timestamp.class);

  /** Whether a class has values that its column cannot hold. */
  static boolean appliesTo(Class<?> type) {
    return CHECKED_TYPES.contains(type);
  }

  @Override
  public V encode(V value) {
    String limit = findViolatedLimit(value);
    if (limit != null) {
      throw new IllegalArgumentException(
          "Column %s cannot hold %s unchanged: %s".formatted(column, value, limit));
    }
    return value;
  }

  @Override
  public V decode(V stored) {
    return stored;
  }

  @SuppressWarnings({
    "JavaLocalTimeGetNano",
    "JavaPeriodGetDays"
  }) // Those parts are what is checked.
  private static @Nullable String findViolatedLimit(Object value) {
    if (value instanceof String text) {
      return isUnicode(text)
          ? null
          : "it has half of a surrogate pair, or was read from bytes that are not valid UTF-8";
    }
    if (value instanceof BigDecimal decimal) {
      return fitsDecimalColumn(decimal)
          ? null
          : "decimal(38,18) has 20 digits before the point and 18 after";
    }
    if (value instanceof BigInteger integer) {
      return new BigDecimal(integer).precision() <= DECIMAL_DIGITS
          ? null
          : "decimal(38,0) has 38 digits";
    }
    if (value instanceof Timestamp timestamp) {
      return findViolatedLimit(timestamp.toInstant());
    }
    if (value instanceof Date date) {
      return Date.valueOf(date.toLocalDate()).equals(date) ? null : "a date has no time of day";
    }
    if (value instanceof Instant instant) {
      return checkMicros(instant.getEpochSecond(), instant.getNano());
    }
    if (value instanceof LocalDateTime time) {
      return checkMicros(time.toEpochSecond(ZoneOffset.UTC), time.toLocalTime().getNano());
    }
    if (value instanceof LocalTime time) {
      return checkMicros(time.toSecondOfDay(), time.getNano());
    }
    if (value instanceof Duration duration) {
      return checkMicros(duration.getSeconds(), duration.getNano());
    }
    if (value instanceof LocalDate date) {
      return isInt(date.toEpochDay()) ? null : "Spark's dates end 5.8 million years from 1970";
    }
    Period period = (Period) value;
    return period.getDays() == 0 && isInt(period.toTotalMonths())
        ? null
        : "Spark keeps a period as an int of months, without days";
  }

  private static boolean isUnicode(String text) {
    for (int index = 0; index < text.length(); ) {
      int codePoint = text.codePointAt(index);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return false;
      }
      index += Character.charCount(codePoint);
    }
    return true;
  }

  private static boolean fitsDecimalColumn(BigDecimal decimal) {
    return decimal.signum() == 0
        || ((long) decimal.precision() - decimal.scale() <= DECIMAL_WHOLE_DIGITS
            && (decimal.scale() <= DECIMAL_SCALE
                || decimal.stripTrailingZeros().scale() <= DECIMAL_SCALE));
  }

  private static @Nullable String checkMicros(long seconds, int nanos) {
    if (nanos % 1000 != 0) {
      return "Spark keeps microseconds, so truncate it to those first";
    }
    Duration span = Duration.ofSeconds(seconds, nanos);
    return span.compareTo(MIN_DURATION) >= 0 && span.compareTo(MAX_DURATION) <= 0
        ? null
        : "Spark's microseconds span 292,000 years each way";
  }

  private static boolean isInt(long value) {
    return value == (int) value;
  }
}
