package dev.topn.tests.support;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Comparator;

/** A ranking for each kind of key and order column. The id distinguishes tied rows. */
public final class Types {
  private Types() {}

  public record IntDouble(@GroupBy int key, @OrderBy double value, int id)
      implements Serializable {}

  public record LongLong(@GroupBy long key, @OrderBy long value, int id) {}

  public record ShortReversed(@GroupBy short key, @OrderBy(reversed = true) long value, int id) {}

  public record DoubleFloat(@GroupBy double key, @OrderBy float value, int id)
      implements Serializable {}

  public record FloatInt(@GroupBy float key, @OrderBy int value, int id) {}

  public record CharBoolean(@GroupBy char key, @OrderBy boolean value, int id) {}

  public record BooleanChar(@GroupBy boolean key, @OrderBy char value, int id) {}

  public record ByteByte(@GroupBy byte key, @OrderBy byte value, int id) {}

  public record BoxedLongs(@GroupBy Long key, @OrderBy Long value, int id) {}

  public record BoxedDoubles(@GroupBy Double key, @OrderBy Double value, int id) {}

  public record BoxedFloats(@GroupBy Float key, @OrderBy(reversed = true) Float value, int id) {}

  public record BoxedInts(@GroupBy Integer key, @OrderBy Integer value, int id) {}

  public record BoxedChars(@GroupBy Character key, @OrderBy Character value, int id) {}

  public record BoxedBooleans(@GroupBy Boolean key, @OrderBy Boolean value, int id) {}

  public record BoxedShorts(@GroupBy Byte key, @OrderBy Short value, int id) {}

  public record Enums(@GroupBy DayOfWeek key, @OrderBy DayOfWeek value, int id) {}

  public record Strings(@GroupBy String key, @OrderBy String value, int id)
      implements Serializable {}

  public record Decimals(@GroupBy BigDecimal key, @OrderBy BigDecimal value, int id) {}

  public record Instants(@GroupBy String key, @OrderBy Instant value, int id) {}

  public record Dates(@GroupBy LocalDate key, @OrderBy LocalDate value, int id) {}

  public record DateTimes(@GroupBy int key, @OrderBy LocalDateTime value, int id) {}

  public record Durations(@GroupBy int key, @OrderBy(reversed = true) Duration value, int id) {}

  public record Generic<K, V extends Comparable<V>>(@GroupBy K key, @OrderBy V value, int id) {}

  public record Columns(
      @GroupBy String name,
      @GroupBy double weight,
      @GroupBy DayOfWeek day,
      @OrderBy(3) float last,
      @OrderBy(value = 1, reversed = true) Integer first,
      @OrderBy(value = 2, using = ByLength.class) String second,
      int id) {}

  public record UnscoredLongs(@GroupBy long key, @OrderBy String value, int id) {}

  public record TwoKeys(@GroupBy String name, @GroupBy int year, @OrderBy long value)
      implements Serializable {}

  public record IntPair(
      @GroupBy int left, @GroupBy int right, @OrderBy OffsetDateTime value, int id) {}

  public record SmallParts(
      @GroupBy short number,
      @GroupBy DayOfWeek day,
      @GroupBy boolean flag,
      @GroupBy byte level,
      @GroupBy char initial,
      @OrderBy ZonedDateTime value,
      int id) {}

  public record Keyed(@GroupBy String key, @OrderBy int value, int id) {}

  public record NoKey(@OrderBy Integer value, int id) implements Serializable {}

  public static final class ByLength implements Comparator<CharSequence> {
    @Override
    public int compare(CharSequence a, CharSequence b) {
      return Integer.compare(a.length(), b.length());
    }
  }
}
