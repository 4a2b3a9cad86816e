package dev.topn.spark.internal.encoder;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.objects.InitializeJavaBean;
import org.apache.spark.sql.types.Metadata;
import scala.Option;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/** Builds the encoders that Spark has, and its Java API does not offer. */
public final class CatalystEncoders {
  private CatalystEncoders() {}

  /**
   * Returns an encoder that Spark compiles into calls of a record's accessors and constructor. It
   * is the kind that Scala's case classes get, which matches columns by name. An encoder built on
   * {@code Row} would match them by position.
   */
  static AgnosticEncoder<?> createProductEncoder(
      Class<?> type, Map<String, AgnosticEncoder<?>> components) {
    List<EncoderField> fields =
        components.entrySet().stream()
            .map(entry -> createField(entry.getKey(), entry.getValue()))
            .toList();
    return new AgnosticEncoders.ProductEncoder<>(
        createClassTag(type), toSeq(fields), Option.empty());
  }

  public static <E> AgnosticEncoder<List<E>> createListEncoder(AgnosticEncoder<E> element) {
    return new AgnosticEncoders.IterableEncoder<>(createClassTag(List.class), element, true, false);
  }

  static <K, V> AgnosticEncoder<Map<K, V>> createMapEncoder(
      AgnosticEncoder<K> key, AgnosticEncoder<V> value) {
    return new AgnosticEncoders.MapEncoder<>(createClassTag(Map.class), key, value, true);
  }

  /** Returns the form of an encoder that holds Spark's expressions. */
  public static <T> ExpressionEncoder<T> toExpressionEncoder(Encoder<T> encoder) {
    return org.apache.spark.sql.catalyst.encoders.package$.MODULE$.encoderFor(encoder);
  }

  public static boolean isBeanEncoder(Encoder<?> encoder) {
    return toExpressionEncoder(encoder).deserializer() instanceof InitializeJavaBean;
  }

  public static <T> ClassTag<T> createClassTag(Class<?> type) {
    return ClassTag$.MODULE$.apply(type);
  }

  private static EncoderField createField(String name, AgnosticEncoder<?> encoder) {
    return new EncoderField(
        name, encoder, encoder.nullable(), Metadata.empty(), Option.empty(), Option.empty());
  }
}
