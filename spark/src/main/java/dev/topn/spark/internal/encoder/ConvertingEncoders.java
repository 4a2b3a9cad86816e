package dev.topn.spark.internal.encoder;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.ArrayEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.IterableEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.JavaBeanEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.LeafEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.MapEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.ProductEncoder;
import org.apache.spark.sql.catalyst.encoders.Codec;
import scala.Function0;
import scala.collection.immutable.Seq;

/** Encoders that convert their values. */
public final class ConvertingEncoders {
  private ConvertingEncoders() {}

  /** Returns an encoder that converts values, and stores them as another encoder does. */
  public static <V, S> AgnosticEncoder<V> create(
      Class<?> type, Conversion<V, S> conversion, Encoder<S> stored) {
    return new AgnosticEncoders.TransformingEncoder<>(
        CatalystEncoders.createClassTag(type == char.class ? Character.class : type),
        AgnosticEncoders.agnosticEncoderFor(stored),
        new Adapter<>(conversion),
        !type.isPrimitive());
  }

  /** Returns an encoder with the same columns, which rejects any value that they would change. */
  public static <T> AgnosticEncoder<T> addLosslessChecks(Encoder<T> encoder, String column) {
    return addChecks(AgnosticEncoders.agnosticEncoderFor(encoder), column);
  }

  /** A converted value is checked already, and a {@code Row} has its columns' own types. */
  @SuppressWarnings("unchecked") // Each encoder is replaced by one of the same type.
  private static <T> AgnosticEncoder<T> addChecks(AgnosticEncoder<T> encoder, String column) {
    AgnosticEncoder<?> checked =
        switch ((AgnosticEncoder<?>) encoder) {
          case LeafEncoder<?> leaf when LosslessCheck.appliesTo(leaf.clsTag().runtimeClass()) ->
              addCheck(leaf, column.isEmpty() ? "value" : column);
          case ProductEncoder<?> product ->
              product.copy(
                  product.clsTag(),
                  addFieldChecks(product.fields(), column),
                  product.outerPointerGetter());
          case JavaBeanEncoder<?> bean ->
              bean.copy(bean.clsTag(), addFieldChecks(bean.fields(), column));
          case IterableEncoder<?, ?> iterable ->
              iterable.copy(
                  iterable.clsTag(),
                  addChecks(iterable.element(), column),
                  iterable.containsNull(),
                  iterable.lenientSerialization());
          case ArrayEncoder<?> array ->
              array.copy(addChecks(array.element(), column), array.containsNull());
          case MapEncoder<?, ?, ?> map ->
              map.copy(
                  map.clsTag(),
                  addChecks(map.keyEncoder(), column),
                  addChecks(map.valueEncoder(), column),
                  map.valueContainsNull());
          default -> encoder;
        };
    return (AgnosticEncoder<T>) checked;
  }

  private static Seq<EncoderField> addFieldChecks(Seq<EncoderField> fields, String column) {
    String prefix = column.isEmpty() ? "" : column + ".";
    return toSeq(
        toList(fields).stream()
            .map(field ->
                field.copy(
                    field.name(),
                    addChecks(field.enc(), prefix + field.name()),
                    field.nullable(),
                    field.metadata(),
                    field.readMethod(),
                    field.writeMethod()))
            .toList());
  }

  private static <V> AgnosticEncoder<V> addCheck(AgnosticEncoder<V> leaf, String column) {
    return create(leaf.clsTag().runtimeClass(), new LosslessCheck<V>(column), leaf);
  }

  /** A record, so that equal encoders give equal plans, which Spark's cache compares. */
  private record Adapter<V, S>(Conversion<V, S> conversion)
      implements Codec<V, S>, Function0<Codec<? super V, S>>, Serializable {
    @Override
    public Codec<? super V, S> apply() {
      return this;
    }

    @Override
    public S encode(V value) {
      return conversion.encode(value);
    }

    @Override
    public V decode(S stored) {
      return conversion.decode(stored);
    }
  }
}
