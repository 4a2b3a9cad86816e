package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ties;
import dev.topn.spark.internal.TreeNodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeProjection;
import org.apache.spark.sql.execution.CodegenSupport;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * Removes, before a shuffle, rows that cannot be in their group's top n. It keeps each group's best
 * rows in a hash table, and under whole-stage code generation it reads the other columns only of a
 * row that reaches its group's threshold.
 */
public final class PartialTopNExec extends TopNExec implements CodegenSupport {
  private static final long serialVersionUID = 1L;

  private transient @Nullable CodegenSupport codegenParent;

  /** Names in the generated code. */
  private transient @Nullable String taskVariable;

  private transient @Nullable String emitFunction;

  /** The limit must be positive. */
  public PartialTopNExec(
      Seq<Expression> partitionSpec,
      Seq<SortOrder> orderSpec,
      int limit,
      Ties ties,
      Seq<Attribute> shuffleAttributes,
      SparkPlan child) {
    super(partitionSpec, orderSpec, limit, ties, shuffleAttributes, child);
  }

  @Override
  List<Object> getArguments() {
    return List.of(partitionSpec, orderSpec, limit, ties, shuffleAttributes, child);
  }

  @Override
  public SparkPlan withNewChildrenInternal(IndexedSeq<SparkPlan> children) {
    return new PartialTopNExec(
        partitionSpec, orderSpec, limit, ties, shuffleAttributes, children.head());
  }

  @Override
  boolean isPartial() {
    return true;
  }

  @Override
  public Seq<Attribute> output() {
    return toSeq(
        Stream.concat(toList(child.output()).stream(), toList(shuffleAttributes).stream())
            .toList());
  }

  @Override
  public Seq<SortOrder> outputOrdering() {
    return shuffleAttributes.isEmpty() ? child.outputOrdering() : toSeq(List.of());
  }

  private RowReader.Factory createReaderFactory() {
    List<SortOrder> order = TreeNodes.bindReferences(toList(orderSpec), child.output());
    Optional<RankingOrder> ranking = RankingOrder.find(toSeq(order));
    if (ranking.isPresent()) {
      return ranking.get()::createReader;
    }
    return CatalystRowReader.createFactory(
        TreeNodes.bindReferences(toList(partitionSpec), child.output()), order, limit, ties);
  }

  private PartialTopNFactory createFactory() {
    return new PartialTopNFactory(
        createReaderFactory(),
        new ShuffleColumns(child.output().size(), shuffleAttributes.size()),
        limit,
        TopNSettings.getMemoryLimit(conf(), sparkContext()),
        getTaskMetrics());
  }

  /** Returns the expressions of an output row, with placeholders for the shuffle columns. */
  private List<Expression> getRowExpressions() {
    List<Expression> expressions = new ArrayList<>();
    for (Attribute column : toList(child.output())) {
      expressions.add(new BoundReference(expressions.size(), column.dataType(), column.nullable()));
    }
    expressions.addAll(
        Collections.nCopies(shuffleAttributes.size(), new Literal(0L, DataTypes.LongType)));
    return expressions;
  }

  @Override
  public RDD<InternalRow> doExecute() {
    PartialTopNFactory factory = createFactory();
    Seq<Expression> rowExpressions = toSeq(getRowExpressions());
    return mapChildPartitions(
        (index, rows) -> new PartialTopNIterator(factory, rowExpressions, index, rows));
  }

  /** Spark checks only the plan's own expressions, and not those that the reader derives. */
  @Override
  public boolean supportCodegen() {
    return createReaderFactory().get().getExpressions().stream()
        .flatMap(TreeNodes::flatten)
        .noneMatch(CodegenFallback.class::isInstance);
  }

  @Override
  public Seq<RDD<InternalRow>> inputRDDs() {
    return ((CodegenSupport) child).inputRDDs();
  }

  /**
   * The stage returns whenever it has an output row, and then runs this code again. So the rest of
   * a flush is emitted before the child resumes.
   */
  @Override
  public String doProduce(CodegenContext context) {
    String factory = context.addReferenceObj("factory", createFactory(), null);
    taskVariable =
        context.addMutableState(
            PartialTopN.class.getName(),
            "task",
            name -> "%s = %s.createTask(partitionIndex);".formatted(name, factory),
            true,
            true);
    String isInputDone = context.addMutableState("boolean", "isInputDone", _ -> "", true, true);
    String emit = context.freshName("emit");
    String row = context.freshName("row");
    emitFunction =
        context.addNewFunction(
            emit,
            "private void %s(UnsafeRow %s) throws java.io.IOException {\n%s\n}"
                .formatted(emit, row, consume(context, null, row)),
            true);
    return """
    %1$s
    if (!%2$s) {
      %3$s
      if (shouldStop()) return;
      %2$s = true;
      %4$s.flush();
      %1$s
    }
    """
        .formatted(
            generateEmitLoop("return"),
            isInputDone,
            ((CodegenSupport) child).produce(context, this),
            taskVariable);
  }

  /**
   * Spark has evaluated the referenced columns. The others are evaluated only where they are used.
   */
  @Override
  public String doConsume(CodegenContext context, Seq<ExprCode> input, ExprCode inputRow) {
    RowReader reader = createReaderFactory().get();
    context.currentVars_$eq(input);
    String read =
        reader.generateRead(
            context, "((%s) %s.getReader())".formatted(reader.getClass().getName(), taskVariable));
    ExprCode row = GenerateUnsafeProjection.createCode(context, toSeq(getRowExpressions()), false);
    return """
    if (%1$s.startRow()) {
      %2$s
    }
    if (%1$s.probe()) {
      %3$s
      %1$s.add(%4$s);
      %5$s
    }
    """
        .formatted(taskVariable, read, row.code(), row.value(), generateEmitLoop("break"));
  }

  private String generateEmitLoop(String stopStatement) {
    return """
    while (%1$s.hasOutput()) {
      %2$s(%1$s.poll());
      if (shouldStop()) %3$s;
    }
    """
        .formatted(taskVariable, emitFunction, stopStatement);
  }

  @Override
  public @Nullable CodegenSupport parent() {
    return codegenParent;
  }

  @Override
  public void parent_$eq(CodegenSupport parent) {
    codegenParent = parent;
  }
}
