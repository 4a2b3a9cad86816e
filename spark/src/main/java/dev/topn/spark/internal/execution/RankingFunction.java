package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ranked;
import dev.topn.spark.internal.TreeNodes;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.WindowExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * A window function over a {@link RankingOrder}. It is not one of Spark's rank functions, whose
 * window the optimizer may replace with a sort.
 */
public final class RankingFunction extends DeclarativeAggregate {
  private static final long serialVersionUID = 1L;

  /** What the function returns for a row. The numbers are defined only in the top n. */
  public enum Kind {
    IS_TOP_N,
    ROW_NUMBER,
    RANK,
    DENSE_RANK;

    public String getColumnName() {
      return name().toLowerCase(Locale.ROOT);
    }

    Object getValue(Ranked<?> row) {
      return switch (this) {
        case IS_TOP_N -> true;
        case ROW_NUMBER -> row.rowNumber();
        case RANK -> row.rank();
        case DENSE_RANK -> row.denseRank();
      };
    }
  }

  private final Kind kind;

  public RankingFunction(Kind kind) {
    this.kind = kind;
  }

  /** Returns the kind of one of a window's named expressions. */
  static Kind getKind(NamedExpression expression) {
    if (expression instanceof Alias alias
        && alias.child() instanceof WindowExpression window
        && window.windowFunction() instanceof AggregateExpression aggregate
        && aggregate.aggregateFunction() instanceof RankingFunction function) {
      return function.kind;
    }
    throw new UnsupportedOperationException(
        "The window of a ranking cannot also compute " + expression);
  }

  @Override
  public DataType dataType() {
    return kind == Kind.IS_TOP_N ? DataTypes.BooleanType : DataTypes.IntegerType;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public String prettyName() {
    return kind.getColumnName();
  }

  @Override
  public String toString() {
    return prettyName() + "()";
  }

  @Override
  public Seq<Expression> children() {
    return toSeq(List.of());
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return this;
  }

  @Override
  public Seq<AttributeReference> aggBufferAttributes() {
    return toSeq(List.of());
  }

  @Override
  public Seq<Expression> initialValues() {
    return toSeq(List.of());
  }

  @Override
  public Seq<Expression> updateExpressions() {
    return toSeq(List.of());
  }

  @Override
  public Seq<Expression> mergeExpressions() {
    return toSeq(List.of());
  }

  @Override
  public Expression evaluateExpression() {
    throw new UnsupportedOperationException("Only FinalTopNExec can evaluate " + this);
  }

  private List<Object> getArguments() {
    return List.of(kind);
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
