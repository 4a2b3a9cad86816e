package dev.topn.spark;

import dev.topn.spark.internal.encoder.ComponentEncoders;
import dev.topn.spark.internal.encoder.ConvertingEncoders;
import java.lang.reflect.Modifier;
import org.apache.spark.sql.Encoder;

/**
 * Makes a Java record a typed Dataset with a column for each component.
 *
 * <p>Components may be primitives, their boxes and arrays, {@code String}, {@code UUID}, enums, big
 * numbers, the usual date and time classes, other records, and {@code Optional}s, {@code List}s,
 * {@code Set}s and {@code Map}s of these. Columns match by name, in any order, and extra ones are
 * ignored. A value that its column cannot hold unchanged fails the job, with the column's name.
 */
public final class RecordEncoders {
  private static final ClassValue<Encoder<?>> CACHE =
      new ClassValue<>() {
        @Override
        protected Encoder<?> computeValue(Class<?> type) {
          return ConvertingEncoders.addLosslessChecks(
              ComponentEncoders.createRecordEncoder(type), "");
        }
      };

  private RecordEncoders() {}

  /**
   * Returns the encoder of a public record.
   *
   * @throws IllegalArgumentException if the record is not public, or has a component of another
   *     type than those supported
   */
  @SuppressWarnings("unchecked") // It was created for this class.
  public static <T extends Record> Encoder<T> of(Class<T> type) {
    if (!type.isRecord() || !Modifier.isPublic(type.getModifiers())) {
      throw new IllegalArgumentException(
          type.getName() + " must be a public record, for the code that Spark generates");
    }
    return (Encoder<T>) CACHE.get(type);
  }
}
