package dev.topn.runtime.spi;

import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.chrono.ChronoZonedDateTime;
import java.util.Comparator;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/**
 * Compares one order column of two rows. Negative means that {@code a} is the better value. {@code
 * greatest} says whether the greatest value is the best; null is the worst either way.
 */
public final class ColumnComparisons {
  private ColumnComparisons() {}

  public static int compare(long a, long b, boolean greatest) {
    return greatest ? Long.compare(b, a) : Long.compare(a, b);
  }

  public static int compare(double a, double b, boolean greatest) {
    return Long.compare(OrderScores.of(b, greatest), OrderScores.of(a, greatest));
  }

  public static int compare(boolean a, boolean b, boolean greatest) {
    return greatest ? Boolean.compare(b, a) : Boolean.compare(a, b);
  }

  /** Compares by {@code compareTo}. */
  public static <C extends Comparable<? super C>> int compareNatural(
      @Nullable C a, @Nullable C b, boolean greatest) {
    if (a == null || b == null) {
      return compareNulls(a, b);
    }
    return greatest ? b.compareTo(a) : a.compareTo(b);
  }

  /** Compares a column that may hold values whose {@code compareTo} is not SQL's order. */
  public static <C extends Comparable<? super C>> int compareAsSql(
      @Nullable C a, @Nullable C b, boolean greatest) {
    if (a == null || b == null) {
      return compareNulls(a, b);
    }
    return greatest ? compareAscending(b, a) : compareAscending(a, b);
  }

  private static <C extends Comparable<? super C>> int compareAscending(C a, C b) {
    if (a instanceof Double x && b instanceof Double y) {
      return compare(x.doubleValue(), y.doubleValue(), false);
    }
    if (a instanceof Float x && b instanceof Float y) {
      return compare(x.doubleValue(), y.doubleValue(), false);
    }
    if (a instanceof OffsetDateTime x && b instanceof OffsetDateTime y) {
      return OffsetDateTime.timeLineOrder().compare(x, y);
    }
    if (a instanceof OffsetTime x && b instanceof OffsetTime y) {
      return x.isEqual(y) ? 0 : x.compareTo(y);
    }
    if (a instanceof ChronoZonedDateTime<?> x && b instanceof ChronoZonedDateTime<?> y) {
      return ChronoZonedDateTime.timeLineOrder().compare(x, y);
    }
    int order = a.compareTo(b);
    // A Date does not see a Timestamp's nanoseconds, but the Timestamp does.
    return order == 0 && a instanceof Date ? -Integer.signum(b.compareTo(a)) : order;
  }

  public static <C> int compareUsing(
      Comparator<? super C> comparator, @Nullable C a, @Nullable C b, boolean greatest) {
    if (a == null || b == null) {
      return compareNulls(a, b);
    }
    return greatest ? comparator.compare(b, a) : comparator.compare(a, b);
  }

  private static int compareNulls(@Nullable Object a, @Nullable Object b) {
    return Boolean.compare(a == null, b == null);
  }
}
