package dev.topn.runtime.spi;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads an optional value. Empty counts as null, and so does a null optional. */
@SuppressWarnings("NullableOptional") // Users' fields may hold one.
public final class OptionalColumns {
  private OptionalColumns() {}

  public static <V> @Nullable V orNull(@Nullable Optional<? extends V> value) {
    return value == null ? null : value.orElse(null);
  }

  public static @Nullable Integer orNull(@Nullable OptionalInt value) {
    return value == null || value.isEmpty() ? null : value.getAsInt();
  }

  public static @Nullable Long orNull(@Nullable OptionalLong value) {
    return value == null || value.isEmpty() ? null : value.getAsLong();
  }

  public static @Nullable Double orNull(@Nullable OptionalDouble value) {
    return value == null || value.isEmpty() ? null : value.getAsDouble();
  }
}
