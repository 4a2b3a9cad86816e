package dev.topn.spark.internal.execution;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import scala.collection.immutable.Seq;

/** Runs a {@link PartialTopN} where whole-stage code generation is off or does not apply. */
final class PartialTopNIterator implements Iterator<InternalRow> {
  private final PartialTopN task;
  private final UnsafeProjection outputRow;
  private final Iterator<InternalRow> input;
  private boolean isInputDone;

  PartialTopNIterator(
      PartialTopNFactory factory,
      Seq<Expression> rowExpressions,
      int partitionIndex,
      Iterator<InternalRow> input) {
    this.task = factory.createTask(partitionIndex);
    this.outputRow = UnsafeProjection.create(rowExpressions);
    this.input = input;
  }

  @Override
  public boolean hasNext() {
    while (!task.hasOutput() && !isInputDone) {
      if (input.hasNext()) {
        InternalRow row = input.next();
        if (task.startRow()) {
          task.getReader().readRow(row);
        }
        if (task.probe()) {
          task.add(outputRow.apply(row));
        }
      } else {
        isInputDone = true;
        task.flush();
      }
    }
    return task.hasOutput();
  }

  @Override
  public InternalRow next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return task.poll();
  }
}
