package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ties;
import dev.topn.spark.internal.TreeNodes;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Ascending$;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.Descending$;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.NullsLast$;
import org.apache.spark.sql.catalyst.expressions.SortDirection;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.SortOrder$;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import scala.collection.immutable.Seq;

/** Which of an operator's input rows can affect its result: each group's first few in an order. */
record GroupLimit(Seq<Expression> key, Seq<SortOrder> order, int limit, Ties ties) {

  /**
   * Describes each group's greatest or least values. Null loses, as in {@code max} and {@code min}.
   */
  static GroupLimit createExtremum(
      Seq<Expression> key, Expression value, boolean isMax, Ties ties) {
    SortDirection direction = isMax ? Descending$.MODULE$ : Ascending$.MODULE$;
    // Only a struct's fields have sort prefixes. There, null is the least value.
    List<SortOrder> order =
        value instanceof CreateNamedStruct struct && struct.valExprs().nonEmpty()
            ? toList(struct.valExprs()).stream()
                .map(field -> SortOrder$.MODULE$.apply(field, direction, toSeq(List.of())))
                .toList()
            : List.of(new SortOrder(value, direction, NullsLast$.MODULE$, toSeq(List.of())));
    return new GroupLimit(key, toSeq(order), 1, ties);
  }

  /** Whether the key and order may be evaluated again, over {@code input}, with the same values. */
  boolean isRepeatable(LogicalPlan input) {
    return Stream.concat(toList(key).stream(), toList(order).stream())
        .allMatch(expression ->
            !SubqueryExpression.hasSubquery(expression)
                && inlineAliases(expression, input).deterministic());
  }

  /** The analyzer moves a window's expressions to a projection below it. This undoes that. */
  static Expression inlineAliases(Expression expression, LogicalPlan input) {
    if (expression instanceof Attribute column && input instanceof Project project) {
      for (NamedExpression named : toList(project.projectList())) {
        if (named instanceof Alias alias && alias.exprId().equals(column.exprId())) {
          return alias.child();
        }
      }
    }
    return TreeNodes.mapChildren(expression, child -> inlineAliases(child, input));
  }
}
