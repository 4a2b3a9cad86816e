package dev.topn.spark.internal.execution;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;

/**
 * One task of {@link PartialTopNExec}. For each input row, generated code calls {@link #startRow},
 * the reader and {@link #probe}. If that returns true, it calls {@link #add}, and takes any output
 * from {@link #poll}.
 *
 * <p>Without a position column, the output is a subsequence of the input. With one, rows may be
 * reordered, so hot keys are still reduced while other rows bypass the table.
 */
public final class PartialTopN {
  /** Measuring takes linear time, so the table grows by this factor between measurements. */
  private static final int GROWTH_BETWEEN_MEASUREMENTS = 2;

  private final RowReader reader;
  private final CandidateTable table;
  private final ShuffleColumns shuffleColumns;
  private final TopNMetrics metrics;
  private final BypassPolicy policy;
  private final MemoryReservation reservation;
  private final Queue<UnsafeRow> output = new ArrayDeque<>();
  private long rowCount;
  private long nextPosition;
  private long nextMeasurementBytes;
  private boolean isBypassed;

  PartialTopN(
      RowReader reader,
      ShuffleColumns shuffleColumns,
      int n,
      long limitBytes,
      TopNMetrics metrics,
      int partitionIndex) {
    this.reader = reader;
    this.table = new CandidateTable(reader);
    this.shuffleColumns = shuffleColumns;
    this.metrics = metrics;
    this.policy = new BypassPolicy(n, limitBytes, shuffleColumns.hasPosition());
    this.reservation = new MemoryReservation(metrics.peakMemory());
    this.nextPosition = ShuffleColumns.getFirstPosition(partitionIndex);
  }

  public RowReader getReader() {
    return reader;
  }

  /** Starts the next input row, and returns whether the reader must read it. */
  public boolean startRow() {
    metrics.inputRows().add(1);
    isBypassed = policy.isBypassing(++rowCount);
    return needsRead();
  }

  private boolean needsRead() {
    return !isBypassed || shuffleColumns.hasPosition();
  }

  /** Returns whether the current row is needed. */
  public boolean probe() {
    if (!needsRead()) {
      return true;
    }
    boolean isCompetitive = table.probe();
    // Once a key is in the table, its later rows must follow it there to keep their order.
    isBypassed = isBypassed && table.isNewGroup() && !policy.recordKey(reader.computeKeyHash());
    return isCompetitive;
  }

  /** Takes the row that was just probed, with zeros in the shuffle columns. */
  public void add(UnsafeRow row) {
    if (isBypassed) {
      metrics.bypassedRows().add(1);
      long hash = shuffleColumns.hasHash() ? reader.computeShuffleHash(reader.copyKey()) : 0;
      shuffleColumns.write(row, nextPosition++, hash);
      // The caller polls at least once before it overwrites the row.
      output.add(output.isEmpty() ? row : row.copy());
      return;
    }
    table.add(row, /* isOwned= */ false, rowCount);
    if (reservation.isRevoked() || (table.getMaxBytes() >= nextMeasurementBytes && !tryReserve())) {
      metrics.flushes().add(1);
      policy.recordFlush(rowCount, flush());
    }
  }

  /** Reserves memory for the table's further growth, and returns false if it must be flushed. */
  private boolean tryReserve() {
    // The margin bounds how often a table that stays near its capacity is measured.
    long fullBytes = policy.getCapacityBytes() / 4 * 3;
    long bytes = table.tightenMaxBytes(fullBytes);
    if (bytes > fullBytes
        && !policy.tryGrow(rowCount, table.getGroupCount(), table.countRows(), bytes)) {
      return false;
    }
    nextMeasurementBytes =
        Math.min(
            policy.getCapacityBytes(),
            Math.max(MemoryReservation.UNRESERVED_BYTES, bytes * GROWTH_BETWEEN_MEASUREMENTS));
    return reservation.resize(nextMeasurementBytes);
  }

  /** Moves the retained rows to the output, and returns their count. */
  public int flush() {
    List<Candidate> candidates = new ArrayList<>();
    int maxGroupSize = 0;
    for (int group = 0; group < table.getGroupCount(); group++) {
      List<Candidate> rows = table.getRowsToReplay(group);
      long hash = shuffleColumns.hasHash() ? reader.computeShuffleHash(table.getKey(group)) : 0;
      for (int index = 0; index < rows.size(); index++) {
        shuffleColumns.write(rows.get(index).row, nextPosition + index, hash);
      }
      candidates.addAll(rows);
      maxGroupSize = Math.max(maxGroupSize, rows.size());
    }
    nextPosition += maxGroupSize;
    if (!shuffleColumns.hasPosition()) {
      candidates.sort(Comparator.comparingLong(candidate -> candidate.sequence));
    }
    candidates.forEach(candidate -> output.add(candidate.row));
    reservation.recordUsage(table.tightenMaxBytes(policy.getCapacityBytes()));
    table.clear();
    // Each row becomes garbage as the parent takes it, so the parent needs this memory now.
    reservation.resize(0);
    nextMeasurementBytes = 0;
    return candidates.size();
  }

  public boolean hasOutput() {
    return !output.isEmpty();
  }

  /** Removes the next output row. */
  public UnsafeRow poll() {
    metrics.outputRows().add(1);
    return output.remove();
  }
}
