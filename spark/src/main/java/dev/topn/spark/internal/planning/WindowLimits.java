package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toList;

import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CurrentRow$;
import org.apache.spark.sql.catalyst.expressions.DenseRank;
import org.apache.spark.sql.catalyst.expressions.EqualNullSafe;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.Rank;
import org.apache.spark.sql.catalyst.expressions.RowFrame$;
import org.apache.spark.sql.catalyst.expressions.RowNumber;
import org.apache.spark.sql.catalyst.expressions.SizeBasedWindowFunction;
import org.apache.spark.sql.catalyst.expressions.SpecifiedWindowFrame;
import org.apache.spark.sql.catalyst.expressions.UnboundedPreceding$;
import org.apache.spark.sql.catalyst.expressions.WindowExpression;
import org.apache.spark.sql.catalyst.expressions.WindowFrame;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.Max;
import org.apache.spark.sql.catalyst.expressions.aggregate.Min;
import org.apache.spark.sql.catalyst.optimizer.InferWindowGroupLimit;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Window;
import org.apache.spark.sql.catalyst.plans.logical.WindowGroupLimit;
import scala.Option;

/** Finds the limit that a filter on a window's functions implies for the window's input. */
final class WindowLimits {
  private static final WindowFrame EXPANDING_FRAME =
      new SpecifiedWindowFrame(RowFrame$.MODULE$, UnboundedPreceding$.MODULE$, CurrentRow$.MODULE$);

  private WindowLimits() {}

  /** Returns the limit that Spark's optimizer has inferred. */
  static Optional<GroupLimit> find(WindowGroupLimit plan) {
    return findTies(plan.rankLikeFunction())
        .map(ties -> new GroupLimit(plan.partitionSpec(), plan.orderSpec(), plan.limit(), ties));
  }

  static Optional<GroupLimit> find(Expression condition, Window window) {
    List<NamedExpression> outputs = toList(window.windowExpressions());
    if (!condition.deterministic()
        || !window.expressions().forall(Expression::deterministic)
        || outputs.isEmpty()
        || !outputs.stream()
            .allMatch(output ->
                output instanceof Alias alias && alias.child() instanceof WindowExpression)) {
      return Optional.empty();
    }
    return window.orderSpec().isEmpty()
        ? findExtremumLimit(condition, window)
        : findRankLimit(condition, window);
  }

  /**
   * Matches {@code rank() OVER w <= n}, where no function reads a later row or the group's size.
   */
  private static Optional<GroupLimit> findRankLimit(Expression condition, Window window) {
    List<GroupLimit> limits = new ArrayList<>();
    for (NamedExpression output : toList(window.windowExpressions())) {
      WindowExpression expression = getWindowExpression(output);
      if (!expression.windowSpec().frameSpecification().equals(EXPANDING_FRAME)
          || expression.windowFunction() instanceof SizeBasedWindowFunction) {
        return Optional.empty();
      }
      Option<Object> limit = InferWindowGroupLimit.extractLimits(condition, output.toAttribute());
      if (limit.isDefined() && limit.get() instanceof Integer n && n > 0) {
        findTies(expression.windowFunction())
            .map(ties -> new GroupLimit(window.partitionSpec(), window.orderSpec(), n, ties))
            .ifPresent(limits::add);
      }
    }
    return limits.stream().min(Comparator.comparingInt(GroupLimit::limit));
  }

  private static Optional<Ties> findTies(Expression function) {
    return switch (function) {
      case RowNumber _ -> Optional.of(Ties.FIRST);
      case Rank _ -> Optional.of(Ties.RANK);
      case DenseRank _ -> Optional.of(Ties.DENSE_RANK);
      default -> Optional.empty();
    };
  }

  /** Matches {@code v = max(v) OVER (PARTITION BY k)}, where the window computes nothing else. */
  private static Optional<GroupLimit> findExtremumLimit(Expression condition, Window window) {
    List<NamedExpression> outputs = toList(window.windowExpressions());
    WindowExpression first = getWindowExpression(outputs.getFirst());
    if (!outputs.stream().allMatch(output -> getWindowExpression(output).semanticEquals(first))
        || !(first.windowSpec().frameSpecification() instanceof SpecifiedWindowFrame frame
            && frame.isUnbounded())
        || !(first.windowFunction() instanceof AggregateExpression aggregate
            && aggregate.filter().isEmpty())
        || !(aggregate.aggregateFunction() instanceof Max
            || aggregate.aggregateFunction() instanceof Min)) {
      return Optional.empty();
    }
    Expression value = aggregate.aggregateFunction().children().head();
    boolean isMax = aggregate.aggregateFunction() instanceof Max;
    return outputs.stream()
            .anyMatch(
                output -> requiresEquality(condition, output.toAttribute(), value, window.child()))
        ? Optional.of(GroupLimit.createExtremum(window.partitionSpec(), value, isMax, Ties.RANK))
        : Optional.empty();
  }

  private static boolean requiresEquality(
      Expression condition, Attribute extremum, Expression value, LogicalPlan input) {
    if (condition instanceof And) {
      return condition
          .children()
          .exists(conjunct -> requiresEquality(conjunct, extremum, value, input));
    }
    Expression inlinedValue = GroupLimit.inlineAliases(value, input);
    return (condition instanceof EqualTo || condition instanceof EqualNullSafe)
        && condition.children().exists(extremum::semanticEquals)
        && condition
            .children()
            .exists(side -> GroupLimit.inlineAliases(side, input).semanticEquals(inlinedValue));
  }

  private static WindowExpression getWindowExpression(NamedExpression output) {
    return (WindowExpression) ((Alias) output).child();
  }
}
