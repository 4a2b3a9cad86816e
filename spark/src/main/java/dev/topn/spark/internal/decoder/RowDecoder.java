package dev.topn.spark.internal.decoder;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.TreeNodes;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.encoders.DummyExpressionHolder;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericRow;
import org.apache.spark.sql.catalyst.expressions.objects.CreateExternalRow;
import org.apache.spark.sql.catalyst.optimizer.ReassignLambdaVariableID;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/**
 * Creates the object that a ranking reads. It is not thread-safe: each task deserializes its own
 * copy.
 */
public final class RowDecoder<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Class<?> type;
  private final boolean isNonPublicRecord;

  @SuppressWarnings("serial") // Every expression is serializable.
  private final Expression deserializer;

  private transient ExpressionEncoder.@Nullable Deserializer<Object> compiled;
  private transient @Nullable Constructor<?> constructor;

  RowDecoder(Class<?> type, Expression deserializer) {
    this.type = type;
    this.isNonPublicRecord = type.isRecord() && !Modifier.isPublic(type.getModifiers());
    this.deserializer = deserializer;
  }

  /** Returns a decoder that evaluates an expression for each column that this one reads. */
  public RowDecoder<T> bindTo(Seq<Expression> columns) {
    return new RowDecoder<>(
        type, TreeNodes.replaceColumns(deserializer, column -> columns.apply(column.ordinal())));
  }

  /** Returns the expression whose value {@link #toObject} takes. */
  public Expression getExpression() {
    // Generated code cannot name such a record, so it only collects the constructor's arguments.
    return isNonPublicRecord
        ? new CreateExternalRow(deserializer.children(), new StructType())
        : deserializer;
  }

  @SuppressWarnings("unchecked") // The expression came from an encoder of T.
  public T toObject(Object value) {
    if (!isNonPublicRecord) {
      return (T) value;
    }
    return (T) Reflection.invoke(() -> getConstructor().newInstance(((GenericRow) value).values()));
  }

  private Constructor<?> getConstructor() throws NoSuchMethodException {
    if (constructor == null) {
      constructor =
          type.getDeclaredConstructor(
              Stream.of(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    }
    return constructor;
  }

  /** Returns the value of {@link #getExpression} for a row. */
  public Object evaluate(InternalRow row) {
    if (compiled == null) {
      compiled = new ExpressionEncoder.Deserializer<>(toSeq(List.of(normalizeExpression())));
    }
    return compiled.apply(row);
  }

  /** Lambda variables have globally unique ids, which would make equal decoders unequal. */
  private Expression normalizeExpression() {
    return ReassignLambdaVariableID.apply(
            new DummyExpressionHolder(toSeq(List.of(getExpression()))))
        .expressions()
        .head();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowDecoder<?> that
        && type.equals(that.type)
        && normalizeExpression().equals(that.normalizeExpression());
  }

  @Override
  public int hashCode() {
    return type.getName().hashCode();
  }
}
