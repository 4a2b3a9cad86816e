package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.execution.PartialTopNExec;
import dev.topn.spark.internal.execution.TopNSettings;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.Aggregate;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.LogicalQueryStage;
import org.apache.spark.sql.catalyst.plans.logical.Window;
import org.apache.spark.sql.catalyst.plans.logical.WindowGroupLimit;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.PlanLater;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.SparkPlanner;
import org.apache.spark.sql.execution.SparkStrategy;
import org.apache.spark.sql.execution.aggregate.SortAggregateExec;
import scala.collection.immutable.Seq;

/**
 * Plans a top-N query as Spark does, with a {@link PartialTopNExec} over its input. That operator
 * only removes rows, and preserves the input's order and partitioning, so it never adds a sort or a
 * shuffle.
 */
public final class SqlTopNStrategy extends SparkStrategy {
  private final SparkSession session;

  public SqlTopNStrategy(SparkSession session) {
    this.session = session;
  }

  @Override
  public Seq<SparkPlan> apply(LogicalPlan plan) {
    if (plan.isStreaming() || !TopNSettings.isExtensionEnabled(session.sessionState().conf())) {
      return toSeq(List.of());
    }
    SparkPlanner planner = session.sessionState().planner();
    Optional<SparkPlan> physical =
        switch (plan) {
          case WindowGroupLimit limit ->
              planWithLimit(limit, WindowLimits.find(limit), planner.WindowGroupLimit());
          case Filter filter
              when filter.child() instanceof Window window && !isGroupLimit(window.child()) ->
              planWithLimit(window, WindowLimits.find(filter.condition(), window), planner.Window())
                  .map(windowExec -> new FilterExec(filter.condition(), windowExec));
          // A hash aggregate does the same work as the partial operator.
          case Aggregate aggregate ->
              planWithLimit(aggregate, AggregateLimits.find(aggregate), planner.Aggregation())
                  .filter(SortAggregateExec.class::isInstance);
          default -> Optional.empty();
        };
    return toSeq(physical.stream().toList());
  }

  /**
   * Adaptive execution plans a query again, with a stage in place of each node that has started.
   */
  private static boolean isGroupLimit(LogicalPlan plan) {
    return plan instanceof LogicalQueryStage stage
        ? isGroupLimit(stage.logicalPlan())
        : plan instanceof WindowGroupLimit;
  }

  /** Plans a unary node by Spark's own strategy, and applies the limit to its input. */
  private static Optional<SparkPlan> planWithLimit(
      LogicalPlan node, Optional<GroupLimit> groupLimit, SparkStrategy strategy) {
    LogicalPlan input = node.children().head();
    return groupLimit
        .filter(limit -> limit.isRepeatable(input))
        .filter(limit -> input.maxRows().forall(rowCount -> (Long) rowCount > limit.limit()))
        .flatMap(limit ->
            toList(strategy.apply(node)).stream()
                .findFirst()
                .map(physical -> {
                  SparkPlan limited = insertPartialTopN(physical, limit);
                  // Adaptive execution replaces the node by this link once a stage below it is
                  // done.
                  limited.setLogicalLink(node);
                  return limited;
                }));
  }

  private static SparkPlan insertPartialTopN(SparkPlan plan, GroupLimit limit) {
    return plan instanceof PlanLater
        ? new PartialTopNExec(
            limit.key(), limit.order(), limit.limit(), limit.ties(), toSeq(List.of()), plan)
        : plan.mapChildren(child -> insertPartialTopN(child, limit));
  }
}
