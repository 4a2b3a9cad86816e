package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ties;
import dev.topn.spark.internal.TreeNodes;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.spark.PartitionEvaluator;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeSet;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.plans.physical.Partitioning;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** What the two phases share, including what a case class would give an operator in Scala. */
@SuppressWarnings("serial") // Scala's sequences are serializable.
public abstract class TopNExec extends SparkPlan {
  private static final long serialVersionUID = 1L;

  final Seq<Expression> partitionSpec;
  final Seq<SortOrder> orderSpec;
  final int limit;
  final Ties ties;

  /** The attributes of the {@link ShuffleColumns}. */
  final Seq<Attribute> shuffleAttributes;

  final SparkPlan child;

  /** Created on first use: most copies of a plan never run, and a canonical one has no session. */
  private @Nullable TopNMetrics taskMetrics;

  TopNExec(
      Seq<Expression> partitionSpec,
      Seq<SortOrder> orderSpec,
      int limit,
      Ties ties,
      Seq<Attribute> shuffleAttributes,
      SparkPlan child) {
    this.partitionSpec = partitionSpec;
    this.orderSpec = orderSpec;
    this.limit = limit;
    this.ties = ties;
    this.shuffleAttributes = shuffleAttributes;
    this.child = child;
  }

  /** Returns the arguments of the public constructor, which Spark calls to copy the node. */
  abstract List<Object> getArguments();

  final synchronized TopNMetrics getTaskMetrics() {
    if (taskMetrics == null) {
      taskMetrics = TopNMetrics.create(sparkContext());
    }
    return taskMetrics;
  }

  @Override
  public final scala.collection.immutable.Map<String, SQLMetric> metrics() {
    return scala.collection.immutable.Map.from(
        CollectionConverters.asScala(getTaskMetrics().toMap(isPartial())));
  }

  abstract boolean isPartial();

  @Override
  public final Seq<SparkPlan> children() {
    return toSeq(List.of(child));
  }

  @Override
  public final AttributeSet producedAttributes() {
    return outputSet().filter(column -> !child.outputSet().contains(column));
  }

  @Override
  public final Partitioning outputPartitioning() {
    return child.outputPartitioning();
  }

  @Override
  public final String argString(int maxFields) {
    Optional<RankingSpec<?>> spec = RankingOrder.find(orderSpec).map(RankingOrder::getSpec);
    return "key=[%s], order=[%s], limit=%s, ties=%s"
        .formatted(
            spec.map(found -> found.ranking().describeKeyColumns())
                .orElseGet(() -> partitionSpec.mkString(", ")),
            spec.map(RankingSpec::describeOrder).orElseGet(() -> orderSpec.mkString(", ")),
            limit,
            ties);
  }

  /** Returns the RDD of a function of each of the child's partitions. */
  final RDD<InternalRow> mapChildPartitions(PartitionFunction function) {
    return child
        .execute()
        .mapPartitionsWithEvaluator(
            () -> function, CatalystEncoders.createClassTag(InternalRow.class));
  }

  /** A serializable function of a partition's index and rows. */
  interface PartitionFunction extends PartitionEvaluator<InternalRow, InternalRow>, Serializable {
    Iterator<InternalRow> apply(int partitionIndex, Iterator<InternalRow> rows);

    @Override
    default scala.collection.Iterator<InternalRow> eval(
        int partitionIndex, Seq<scala.collection.Iterator<InternalRow>> inputs) {
      return CollectionConverters.asScala(
          apply(partitionIndex, CollectionConverters.asJava(inputs.head())));
    }
  }

  @Override
  public final int productArity() {
    return getArguments().size();
  }

  @Override
  public final Object productElement(int index) {
    return getArguments().get(index);
  }

  @Override
  public final boolean canEqual(@Nullable Object other) {
    return getClass().isInstance(other);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return TreeNodes.areEqual(this, other);
  }

  @Override
  public final int hashCode() {
    return getArguments().hashCode();
  }
}
