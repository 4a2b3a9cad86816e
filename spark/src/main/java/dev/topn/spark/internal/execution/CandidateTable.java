package dev.topn.spark.internal.execution;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.spi.ProbingTable;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/**
 * Each group's best rows so far, with their estimated heap size. A row is offered in two steps, so
 * that an uncompetitive one is never built: {@link #probe}, and then {@link #add}.
 */
final class CandidateTable {
  /** The candidate, the row object, its array's header, and its buffer slot. */
  private static final int BYTES_PER_ROW = 128;

  /** The entries in the key table and the threshold array, allowing for spare capacity. */
  private static final int BYTES_PER_GROUP = 40;

  private final RowReader reader;
  private final Candidate current = new Candidate(new UnsafeRow(0));
  private final ObjectSizeSampler keySizes = new ObjectSizeSampler();
  private final ObjectSizeSampler valueSizes = new ObjectSizeSampler();
  private ProbingTable<Candidate> table;
  private int group;
  private long groupBytes;
  private long rowBytes;
  private long largestRowBytes;

  CandidateTable(RowReader reader) {
    this.reader = reader;
    this.table = reader.createTable();
  }

  /** Returns whether the reader's current row may be in its group's top n. */
  boolean probe() {
    group = reader.hasCode ? table.findGroupByCode(reader.code) : table.findGroup(reader.key);
    if (!isNewGroup() && !table.isCompetitive(group, reader.score)) {
      return false;
    }
    current.value = reader.value;
    return isNewGroup()
        || reader.comparesRows()
        || table.isCompetitive(group, reader.score, current);
  }

  /** Whether the table has no row with the current row's key. */
  boolean isNewGroup() {
    return group == ProbingTable.NO_GROUP;
  }

  /**
   * Offers the current row, which {@link #probe} has accepted, and copies it unless it is owned.
   */
  void add(UnsafeRow row, boolean isOwned, long sequence) {
    current.row = row;
    if (!isNewGroup()
        && reader.comparesRows()
        && !table.isCompetitive(group, reader.score, current)) {
      return;
    }
    Candidate candidate = new Candidate(isOwned ? row : row.copy());
    candidate.value = reader.value;
    candidate.sequence = sequence;
    candidate.bytes =
        BYTES_PER_ROW
            + row.getSizeInBytes()
            + valueSizes.estimateBytes(reader.value, row.getSizeInBytes());
    rowBytes += candidate.bytes;
    largestRowBytes = Math.max(largestRowBytes, candidate.bytes);
    if (isNewGroup()) {
      Object key = reader.copyKey();
      groupBytes +=
          BYTES_PER_GROUP
              + (reader.hasCode ? 0 : keySizes.estimateBytes(key, row.getSizeInBytes()));
      table.addGroup(key, reader.score, candidate);
    } else {
      table.addToGroup(group, reader.score, candidate);
    }
  }

  /** Returns an upper bound of the size, which may include evicted rows. */
  long getMaxBytes() {
    return groupBytes + rowBytes;
  }

  /**
   * Excludes evicted rows from {@link #getMaxBytes}, and returns it. Reading each row is a cache
   * miss, so it does that only if a bound from their count exceeds {@code sufficientBytes}.
   */
  long tightenMaxBytes(long sufficientBytes) {
    rowBytes = Math.min(rowBytes, table.countRows() * largestRowBytes);
    if (getMaxBytes() > sufficientBytes) {
      rowBytes = 0;
      for (int index = 0; index < getGroupCount(); index++) {
        for (Candidate candidate : getRowsToReplay(index)) {
          rowBytes += candidate.bytes;
        }
      }
    }
    return getMaxBytes();
  }

  long countRows() {
    return table.countRows();
  }

  int getGroupCount() {
    return table.getGroupCount();
  }

  @Nullable Object getKey(int groupIndex) {
    return table.getKey(groupIndex);
  }

  List<Candidate> getRowsToReplay(int groupIndex) {
    return table.getRowsToReplay(groupIndex);
  }

  List<Ranked<Candidate>> getRankedRows() {
    return table.getRankedRows();
  }

  void clear() {
    table = reader.createTable();
    groupBytes = 0;
    largestRowBytes = 0;
    rowBytes = 0;
  }
}
