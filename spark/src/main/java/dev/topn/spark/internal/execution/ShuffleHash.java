package dev.topn.spark.internal.execution;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.decoder.ClassBytecode;
import dev.topn.spark.internal.decoder.Reflection;
import java.lang.reflect.Field;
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
import java.time.Year;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A hash of a key that is the same in every JVM, to shuffle by. An enum's {@code hashCode} is not,
 * and nor is that of any class that might contain one. So a part of an unknown class contributes
 * nothing: equal keys still reach the same task, but fewer tasks are used.
 */
final class ShuffleHash {
  /** Classes whose equal values have equal text, in any time zone. */
  private static final Set<Class<?>> HASHED_BY_TEXT =
      Set.of(
          String.class,
          Character.class,
          Boolean.class,
          BigDecimal.class,
          BigInteger.class,
          UUID.class,
          Duration.class,
          Instant.class,
          LocalDate.class,
          LocalDateTime.class,
          LocalTime.class,
          Period.class,
          Year.class,
          YearMonth.class);

  private static final Set<Class<?>> INTEGRAL =
      Set.of(Byte.class, Short.class, Integer.class, Long.class);
  private static final Set<Class<?>> FLOATING = Set.of(Float.class, Double.class);
  private static final Set<Class<?>> JDBC = Set.of(Date.class, Timestamp.class);

  /** A record's own {@code equals} reads these, and not its accessors. */
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> record) {
          return Stream.of(record.getRecordComponents())
              .map(component ->
                  Reflection.invoke(() -> record.getDeclaredField(component.getName())))
              .filter(Field::trySetAccessible)
              .toList();
        }
      };

  private ShuffleHash() {}

  /** Whether different keys of the ranking almost always get different hashes. */
  static boolean distinguishesKeys(RankingDefinition<?, ?> ranking) {
    return ranking.keyTypes().stream().allMatch(type -> distinguishesValues(type, new HashSet<>()));
  }

  private static boolean distinguishesValues(Class<?> type, Set<Class<?>> records) {
    if (hasComponentEquality(type)) {
      return !records.add(type)
          || Stream.of(type.getRecordComponents())
              .allMatch(component -> distinguishesValues(component.getType(), records));
    }
    return type.isPrimitive()
        || type.isEnum()
        || Stream.of(HASHED_BY_TEXT, INTEGRAL, FLOATING, JDBC)
            .anyMatch(known -> known.contains(type));
  }

  /** A record with an {@code equals} of its own may be equal to one with other components. */
  private static boolean hasComponentEquality(Class<?> type) {
    return type.isRecord() && ClassBytecode.hasGeneratedEquals(type);
  }

  static long hashParts(List<? extends @Nullable Object> parts) {
    long hash = 0;
    for (Object part : parts) {
      hash = combine(hash, part == null ? 0 : hashPart(part));
    }
    return hash;
  }

  private static long hashPart(Object part) {
    if (INTEGRAL.contains(part.getClass())) {
      return ((Number) part).longValue();
    }
    if (FLOATING.contains(part.getClass())) {
      return Double.doubleToLongBits(((Number) part).doubleValue());
    }
    if (HASHED_BY_TEXT.contains(part.getClass())) {
      return hashText(part.toString());
    }
    if (part instanceof Enum<?> constant) {
      return hashText(constant.name());
    }
    if (part instanceof java.util.Date date) {
      return getMillis(date);
    }
    if (part instanceof Optional<?> optional) {
      return hashParts(optional.stream().toList());
    }
    if (hasComponentEquality(part.getClass())) {
      return hashParts(
          FIELDS.get(part.getClass()).stream()
              .map(field -> Reflection.invoke(() -> field.get(part)))
              .toList());
    }
    return part instanceof List<?> list ? hashParts(list) : 0;
  }

  @SuppressWarnings("JavaUtilDate") // Beans have these.
  private static long getMillis(java.util.Date date) {
    return date.getTime();
  }

  private static long hashText(String text) {
    long hash = 1;
    for (int index = 0; index < text.length(); index++) {
      hash = combine(hash, text.charAt(index));
    }
    return hash;
  }

  private static long combine(long hash, long value) {
    long mixed = (hash * 0xD6E8FEB86659FD93L + value) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 32);
  }
}
