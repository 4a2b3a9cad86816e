package dev.topn.spark.internal.execution;

import dev.topn.runtime.Ranked;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;

/** Outputs the ranked rows of one task of {@link FinalTopNExec}, with their functions' values. */
final class FinalTopNIterator implements Iterator<InternalRow> {
  private final RunRanker ranker;
  private final List<RankingFunction.Kind> functions;
  private final UnsafeProjection outputRow;
  private final TopNMetrics metrics;
  private final InternalRow values;
  private final JoinedRow joinedRow = new JoinedRow();
  private Iterator<Ranked<Candidate>> batch = Collections.emptyIterator();

  /** The projection reads an input row followed by the functions' values. */
  FinalTopNIterator(
      RunRanker ranker,
      List<RankingFunction.Kind> functions,
      UnsafeProjection outputRow,
      TopNMetrics metrics) {
    this.ranker = ranker;
    this.functions = functions;
    this.outputRow = outputRow;
    this.metrics = metrics;
    this.values = new GenericInternalRow(functions.size());
  }

  @Override
  public boolean hasNext() {
    if (!batch.hasNext()) {
      batch = ranker.rankNextBatch().iterator();
    }
    return batch.hasNext();
  }

  @Override
  public InternalRow next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Ranked<Candidate> ranked = batch.next();
    for (int index = 0; index < functions.size(); index++) {
      values.update(index, functions.get(index).getValue(ranked));
    }
    metrics.outputRows().add(1);
    return outputRow.apply(joinedRow.apply(ranked.row().row, values));
  }
}
