package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ties;
import dev.topn.spark.internal.TreeNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BitwiseXor;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.RowNumber;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.plans.physical.Distribution;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.window.Final$;
import org.apache.spark.sql.execution.window.WindowGroupLimitExec;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * Ranks what {@link PartialTopNExec} has retained, and outputs only the top n, with the values of
 * the window's functions. Spark clusters and sorts its input by the key, so that sort spills and
 * this operator holds little more than one group's top rows.
 */
@SuppressWarnings("serial") // Scala's sequences are serializable.
public final class FinalTopNExec extends TopNExec {
  private static final long serialVersionUID = 1L;

  private final Seq<NamedExpression> windowExpressions;

  /** The order must be a {@link RankingOrder}. */
  public FinalTopNExec(
      Seq<NamedExpression> windowExpressions,
      Seq<Expression> partitionSpec,
      Seq<SortOrder> orderSpec,
      int limit,
      Ties ties,
      Seq<Attribute> shuffleAttributes,
      SparkPlan child) {
    super(partitionSpec, orderSpec, limit, ties, shuffleAttributes, child);
    this.windowExpressions = windowExpressions;
  }

  @Override
  List<Object> getArguments() {
    return List.of(
        windowExpressions, partitionSpec, orderSpec, limit, ties, shuffleAttributes, child);
  }

  @Override
  public SparkPlan withNewChildrenInternal(IndexedSeq<SparkPlan> children) {
    return new FinalTopNExec(
        windowExpressions,
        partitionSpec,
        orderSpec,
        limit,
        ties,
        shuffleAttributes,
        children.head());
  }

  @Override
  boolean isPartial() {
    return false;
  }

  private ShuffleColumns getShuffleColumns() {
    return new ShuffleColumns(
        child.output().size() - shuffleAttributes.size(), shuffleAttributes.size());
  }

  @Override
  public Seq<Attribute> output() {
    List<Attribute> columns =
        new ArrayList<>(toList(child.output()).subList(0, getShuffleColumns().firstOrdinal()));
    toList(windowExpressions).forEach(expression -> columns.add(expression.toAttribute()));
    return toSeq(columns);
  }

  @Override
  public Seq<SortOrder> outputOrdering() {
    return child.outputOrdering();
  }

  @Override
  public Seq<Distribution> requiredChildDistribution() {
    return createWindowOperator(appendHash(hash -> hash)).requiredChildDistribution();
  }

  @Override
  public Seq<Seq<SortOrder>> requiredChildOrdering() {
    return createWindowOperator(getSortKey()).requiredChildOrdering();
  }

  /** Has the requirements of a window. Their constructors differ between versions of Spark. */
  private SparkPlan createWindowOperator(List<Expression> key) {
    return new WindowGroupLimitExec(
        toSeq(key), toSeq(List.of()), new RowNumber(), limit, Final$.MODULE$, child);
  }

  /**
   * Equal keys have equal sort keys. After the shuffle they are in one JVM, so the key's own hash
   * code can separate those that the shuffle hash does not.
   */
  private List<Expression> getSortKey() {
    RankingOrder order = getRankingOrder();
    return appendHash(hash ->
        ShuffleHash.distinguishesKeys(order.getSpec().ranking())
            ? hash
            : new BitwiseXor(hash, order.createHashCodeExpression()));
  }

  private List<Expression> appendHash(UnaryOperator<Expression> toKeyPart) {
    List<Expression> key = new ArrayList<>(toList(partitionSpec));
    if (getShuffleColumns().hasHash()) {
      key.add(toKeyPart.apply(shuffleAttributes.last()));
    }
    return key;
  }

  private RankingOrder getRankingOrder() {
    return RankingOrder.find(orderSpec).orElseThrow();
  }

  @Override
  public RDD<InternalRow> doExecute() {
    RankingOrder order =
        TreeNodes.bindReferences(List.of(getRankingOrder()), child.output()).getFirst();
    List<Expression> sortKey = TreeNodes.bindReferences(getSortKey(), child.output());
    ShuffleColumns shuffleColumns = getShuffleColumns();
    TopNMetrics metrics = getTaskMetrics();
    List<RankingFunction.Kind> functions =
        toList(windowExpressions).stream().map(RankingFunction::getKind).toList();
    List<Expression> outputColumns = new ArrayList<>();
    for (Attribute column : toList(output())) {
      int index = outputColumns.size();
      int ordinal = index < shuffleColumns.firstOrdinal() ? index : index + shuffleColumns.count();
      outputColumns.add(new BoundReference(ordinal, column.dataType(), column.nullable()));
    }
    return mapChildPartitions((_, rows) ->
        new FinalTopNIterator(
            new RunRanker(order.createReader(), sortKey, shuffleColumns, metrics, rows),
            functions,
            UnsafeProjection.create(toSeq(outputColumns)),
            metrics));
  }
}
