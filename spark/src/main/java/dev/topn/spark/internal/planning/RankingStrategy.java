package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.execution.FinalTopNExec;
import dev.topn.spark.internal.execution.PartialTopNExec;
import dev.topn.spark.internal.execution.RankingOrder;
import dev.topn.spark.internal.execution.RankingSpec;
import dev.topn.spark.internal.execution.ShuffleColumns;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Window;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.SparkStrategy;
import scala.collection.immutable.Seq;

/**
 * Plans the window of {@link RankingPlans} as a partial and a final top-N. Those output only the
 * rows that the filter above the window accepts.
 */
final class RankingStrategy extends SparkStrategy {
  private static final RankingStrategy INSTANCE = new RankingStrategy();

  private RankingStrategy() {}

  /**
   * Adds the strategy to the session's extensions, which every session from {@code newSession()}
   * shares. With {@code experimental()}, such a session could not query a global temporary view.
   */
  static synchronized void register(SparkSession session) {
    if (!session.sessionState().planner().extraPlanningStrategies().contains(INSTANCE)) {
      session.extensions().injectPlannerStrategy(_ -> INSTANCE);
    }
  }

  @Override
  public Seq<SparkPlan> apply(LogicalPlan plan) {
    return toSeq(
        plan instanceof Window window
            ? RankingOrder.find(window.orderSpec()).stream()
                .map(order -> planWindow(window, order.getSpec()))
                .toList()
            : List.of());
  }

  private SparkPlan planWindow(Window window, RankingSpec<?> spec) {
    boolean needsHash = window.partitionSpec().size() < spec.ranking().keyTypes().size();
    Seq<Attribute> shuffleAttributes = ShuffleColumns.createAttributes(needsHash);
    SparkPlan partial =
        new PartialTopNExec(
            window.partitionSpec(),
            window.orderSpec(),
            spec.n(),
            spec.ties(),
            shuffleAttributes,
            planLater(window.child()));
    return new FinalTopNExec(
        window.windowExpressions(),
        window.partitionSpec(),
        window.orderSpec(),
        spec.n(),
        spec.ties(),
        shuffleAttributes,
        partial);
  }
}
