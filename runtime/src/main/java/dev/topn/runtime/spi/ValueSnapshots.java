package dev.topn.runtime.spi;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Detects the mutation of a key, an id or an order value. */
public final class ValueSnapshots {
  /** The hash code is all that can be read of an object of an unknown class. */
  private record Opaque(Object value, int hash) {}

  private ValueSnapshots() {}

  /**
   * Returns an object that equals the copy of any value with the same content. That is the value
   * itself if it is known to be immutable.
   */
  @SuppressWarnings("JavaUtilDate") // Users choose the types of their columns.
  public static @Nullable Object copyContent(@Nullable Object value) {
    // Most values take this branch, which is cheaper than a pattern switch.
    if (value == null
        || value instanceof String
        || value instanceof Integer
        || value instanceof Long) {
      return value;
    }
    return switch (value) {
      case Double _,
          Float _,
          Short _,
          Byte _,
          Character _,
          Boolean _,
          BigDecimal _,
          BigInteger _,
          UUID _,
          Enum<?> _ ->
          value;
      case Object time when time.getClass().getPackageName().equals("java.time") -> value;
      case CharSequence _, Number _ -> value.toString();
      case Date date -> date.clone();
      case Optional<?> optional -> optional.map(ValueSnapshots::copyContent);
      case Set<?> elements ->
          elements.stream().map(ValueSnapshots::copyContent).collect(Collectors.toSet());
      case Collection<?> elements -> elements.stream().map(ValueSnapshots::copyContent).toList();
      case Map<?, ?> map -> copyContent(map.entrySet());
      case Map.Entry<?, ?> entry -> copyContent(Arrays.asList(entry.getKey(), entry.getValue()));
      case Object[] elements -> copyContent(Arrays.asList(elements));
      default ->
          value.getClass().isArray()
              ? Arrays.deepToString(new Object[] {value})
              : new Opaque(value, value.hashCode());
    };
  }

  /** Whether a value's content differs from what {@link #copyContent} returned earlier. */
  public static boolean hasChanged(@Nullable Object value, @Nullable Object content) {
    return !Objects.equals(copyContent(value), content);
  }
}
