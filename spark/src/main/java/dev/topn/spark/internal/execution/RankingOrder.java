package dev.topn.spark.internal.execution;

import dev.topn.spark.internal.Invocations;
import dev.topn.spark.internal.TreeNodes;
import dev.topn.spark.internal.decoder.RowDecoder;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.CreateStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * The order of a user's ranking, as the one {@code ORDER BY} expression of a window. Its children
 * are the ranked columns. Only this module's operators can evaluate it.
 */
@SuppressWarnings("serial") // Scala's sequences are serializable.
public final class RankingOrder extends Expression implements Serializable {
  private static final long serialVersionUID = 1L;

  private final RankingSpec<?> spec;
  private final RowDecoder<?> decoder;
  private final Seq<Expression> columns;

  /** The spec and the decoder must have the same row type. */
  public RankingOrder(RankingSpec<?> spec, RowDecoder<?> decoder, Seq<Expression> columns) {
    this.spec = spec;
    this.decoder = decoder;
    this.columns = columns;
  }

  /** Returns the ranking that is a window's order, if it is one. */
  public static Optional<RankingOrder> find(Seq<SortOrder> orderSpec) {
    return orderSpec.size() == 1 && orderSpec.head().child() instanceof RankingOrder order
        ? Optional.of(order)
        : Optional.empty();
  }

  public RankingSpec<?> getSpec() {
    return spec;
  }

  /** The columns must be bound to an input's ordinals. */
  @SuppressWarnings("unchecked") // The constructor requires the same row type.
  RowReader createReader() {
    return new ObjectRowReader<>(
        (RankingSpec<Object>) spec, (RowDecoder<Object>) decoder.bindTo(columns));
  }

  /** Returns an expression for the key's own {@code hashCode}. */
  @SuppressWarnings("unchecked") // The same.
  Expression createHashCodeExpression() {
    return Invocations.createCall(
        new KeyHashCode<>((RankingSpec<Object>) spec, (RowDecoder<Object>) decoder),
        ToLongFunction.class,
        "applyAsLong",
        DataTypes.LongType,
        CreateStruct.apply(columns));
  }

  private record KeyHashCode<T>(RankingSpec<T> spec, RowDecoder<T> decoder)
      implements ToLongFunction<InternalRow>, Serializable {
    @Override
    public long applyAsLong(InternalRow rankedColumns) {
      return Objects.hashCode(
          spec.ranking().key(decoder.toObject(decoder.evaluate(rankedColumns))));
    }

    @Override
    public String toString() {
      return "keyHashCode";
    }
  }

  @Override
  public Seq<Expression> children() {
    return columns;
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return new RankingOrder(spec, decoder, children);
  }

  @Override
  public DataType dataType() {
    return DataTypes.LongType;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public Object eval(InternalRow input) {
    throw createEvaluationError();
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    throw createEvaluationError();
  }

  private UnsupportedOperationException createEvaluationError() {
    return new UnsupportedOperationException(
        "Cannot plan %s in this SparkSession. Call SparkTopN on a Dataset of this session, or of one that it shares by newSession()."
            .formatted(spec.ranking()));
  }

  @Override
  public String toString() {
    return spec.describeOrder() + columns.mkString(" (", ", ", ")");
  }

  private List<Object> getArguments() {
    return List.of(spec, decoder, columns);
  }

  @Override
  public int productArity() {
    return getArguments().size();
  }

  @Override
  public Object productElement(int index) {
    return getArguments().get(index);
  }

  @Override
  public boolean canEqual(@Nullable Object other) {
    return getClass().isInstance(other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return TreeNodes.areEqual(this, other);
  }

  @Override
  public int hashCode() {
    return getArguments().hashCode();
  }
}
