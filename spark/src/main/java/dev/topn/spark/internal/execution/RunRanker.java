package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ranked;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/**
 * Ranks sorted rows, a few runs of equal sort keys at a time. A run is nearly always one group.
 *
 * <p>Spark sorts by the key alone, which for a fixed-width key is a radix sort. Input order is
 * restored here, within each run.
 */
final class RunRanker {

  /** Short runs share a table of this size, which amortizes its allocation and fits the cache. */
  private static final int BATCH_BYTES = 1 << 16;

  /** A run is compacted when it has grown by this much, and has also doubled. */
  private static final int MIN_BYTES_BETWEEN_COMPACTIONS = 1 << 18;

  private final RowReader reader;
  private final CandidateTable batchTable;
  private final CandidateTable compactionTable;
  private final UnsafeProjection sortKey;
  private final Comparator<UnsafeRow> inputOrder;
  private final TopNMetrics metrics;
  private final MemoryReservation reservation;
  private final Iterator<InternalRow> input;
  private final UnsafeRow runKey;
  private final List<UnsafeRow> run = new ArrayList<>();

  /** The first row of the next run. */
  private @Nullable UnsafeRow nextRow;

  RunRanker(
      RowReader reader,
      List<Expression> sortKey,
      ShuffleColumns shuffleColumns,
      TopNMetrics metrics,
      Iterator<InternalRow> input) {
    this.reader = reader;
    this.batchTable = new CandidateTable(reader);
    this.compactionTable = new CandidateTable(reader);
    this.sortKey = UnsafeProjection.create(toSeq(sortKey));
    this.inputOrder = Comparator.comparingLong(shuffleColumns::getPosition);
    this.metrics = metrics;
    this.reservation = new MemoryReservation(metrics.peakMemory());
    this.input = input;
    this.runKey = UnsafeRow.createFromByteArray(0, sortKey.size());
    this.nextRow = readRow();
    if (nextRow != null) {
      runKey.copyFrom(this.sortKey.apply(nextRow));
    }
  }

  /** Returns the top rows of the next runs, in their order, or an empty list at the end. */
  List<Ranked<Candidate>> rankNextBatch() {
    batchTable.clear();
    while (nextRow != null && batchTable.getMaxBytes() < BATCH_BYTES) {
      readRun();
      moveRunTo(batchTable);
    }
    reserveMemory(batchTable.getMaxBytes());
    return batchTable.getRankedRows();
  }

  private void readRun() {
    long bytesUntilCompaction = MIN_BYTES_BETWEEN_COMPACTIONS;
    while (nextRow != null) {
      run.add(nextRow);
      bytesUntilCompaction -= nextRow.getSizeInBytes();
      if (bytesUntilCompaction < 0) {
        bytesUntilCompaction = Math.max(MIN_BYTES_BETWEEN_COMPACTIONS, compactRun());
      }
      nextRow = readRow();
      UnsafeRow key = nextRow == null ? runKey : sortKey.apply(nextRow);
      if (!key.equals(runKey)) {
        runKey.copyFrom(key);
        return;
      }
    }
  }

  /**
   * Removes the rows that are outside the top n of the run so far, and so of the whole run. Returns
   * the size of the rest.
   */
  private long compactRun() {
    moveRunTo(compactionTable);
    for (int group = 0; group < compactionTable.getGroupCount(); group++) {
      compactionTable.getRowsToReplay(group).forEach(candidate -> run.add(candidate.row));
    }
    reserveMemory(compactionTable.getMaxBytes());
    compactionTable.clear();
    return run.stream().mapToLong(UnsafeRow::getSizeInBytes).sum();
  }

  private void moveRunTo(CandidateTable table) {
    run.sort(inputOrder);
    for (UnsafeRow row : run) {
      reader.readRow(row);
      if (table.probe()) {
        table.add(row, /* isOwned= */ true, 0);
      }
    }
    run.clear();
  }

  /** A group's top rows cannot be spilled, so a shortfall only makes the sort below spill. */
  private void reserveMemory(long bytes) {
    reservation.recordUsage(bytes);
    reservation.resize(bytes);
  }

  private @Nullable UnsafeRow readRow() {
    if (!input.hasNext()) {
      return null;
    }
    metrics.inputRows().add(1);
    return ((UnsafeRow) input.next()).copy();
  }
}
