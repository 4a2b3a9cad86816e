package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toList;

import dev.topn.runtime.Ties;
import dev.topn.spark.internal.TreeNodes;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.Max;
import org.apache.spark.sql.catalyst.expressions.aggregate.MaxBy;
import org.apache.spark.sql.catalyst.expressions.aggregate.Min;
import org.apache.spark.sql.catalyst.expressions.aggregate.MinBy;
import org.apache.spark.sql.catalyst.plans.logical.Aggregate;
import org.apache.spark.sql.catalyst.util.UnsafeRowUtils;
import scala.collection.immutable.Seq;

/** Finds the one row of each group that an aggregate of extrema depends on. */
final class AggregateLimits {
  private AggregateLimits() {}

  /** Matches {@code max_by}, {@code min_by}, {@code max} or {@code min}, all of one value. */
  static Optional<GroupLimit> find(Aggregate aggregate) {
    Seq<Expression> key = aggregate.groupingExpressions();
    // Under a collation, a group's key is output as its first row spells it.
    if (key.isEmpty()
        || !key.forall(part -> UnsafeRowUtils.isBinaryStable(part.dataType()))
        || !aggregate.expressions().forall(Expression::deterministic)) {
      return Optional.empty();
    }
    List<Optional<GroupLimit>> limits =
        toList(aggregate.expressions()).stream()
            .flatMap(TreeNodes::flatten)
            .filter(AggregateExpression.class::isInstance)
            .map(function -> find(key, (AggregateExpression) function))
            .distinct()
            .toList();
    return limits.size() == 1 ? limits.getFirst() : Optional.empty();
  }

  /** Among equal values, {@code max_by} takes the last row, and {@code max} the first. */
  private static Optional<GroupLimit> find(Seq<Expression> key, AggregateExpression expression) {
    if (expression.isDistinct() || expression.filter().isDefined()) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (expression.aggregateFunction()) {
          case MaxBy function ->
              GroupLimit.createExtremum(key, function.orderingExpr(), true, Ties.LAST);
          case MinBy function ->
              GroupLimit.createExtremum(key, function.orderingExpr(), false, Ties.LAST);
          case Max function -> GroupLimit.createExtremum(key, function.child(), true, Ties.FIRST);
          case Min function -> GroupLimit.createExtremum(key, function.child(), false, Ties.FIRST);
          default -> null;
        });
  }
}
