package dev.topn.runtime.spi;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.table.GroupTable;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A top-N table for a caller whose rows are expensive to create, such as a query engine. The caller
 * finds the group, tests the score, and only then creates the row. If the comparator throws, the
 * table must be discarded.
 */
public final class ProbingTable<T> {
  public static final int NO_GROUP = KeyTable.UNKNOWN;

  private final CodedKeys<@Nullable Long> codes = new CodedKeys<>(GroupKeyCodec.LONG);
  private final GroupedTopNBuffer<T> buffer;
  private final GroupTable<T, @Nullable Object> table;

  private record Order<T>(Comparator<? super T> comparator, boolean isScoreExact)
      implements RowOrder<T> {
    @Override
    public int compare(T a, T b) {
      return comparator.compare(a, b);
    }

    @Override
    public boolean canCompareSafely() {
      return true;
    }
  }

  /**
   * Creates an empty table.
   *
   * @param spec an incremental spec whose n is positive
   * @param comparator orders the better row first
   * @param isScoreExact whether rows with equal scores always tie
   * @param hasCodedKeys whether every key is a {@code Long} or null
   */
  @SuppressWarnings("unchecked") // With coded keys, the caller passes only Longs.
  public ProbingTable(
      TopNSpec spec, Comparator<? super T> comparator, boolean isScoreExact, boolean hasCodedKeys) {
    this.buffer =
        spec.createBuffer(new Order<>(comparator, isScoreExact), null, Capacity.INITIAL_GROUPS);
    KeyTable<?> keys = hasCodedKeys ? codes : new ObjectKeys<>();
    this.table = new GroupTable<>((KeyTable<@Nullable Object>) keys, buffer);
  }

  /** Returns the key's group, or {@link #NO_GROUP}. Groups are numbered in the order added. */
  public int findGroup(@Nullable Object key) {
    return table.find(key);
  }

  /** Like {@link #findGroup}, without boxing a coded key. */
  public int findGroupByCode(long code) {
    return codes.find(code);
  }

  /** Whether a row may be among its group's top n, by its score alone. */
  public boolean isCompetitive(int group, long score) {
    return buffer.isCompetitive(group, score);
  }

  /** Also compares a row whose score equals the threshold. The row is not retained. */
  public boolean isCompetitive(int group, long score, T row) {
    return buffer.isCompetitive(group, score, row);
  }

  /** Adds the first row of a key. The key must not change afterwards. */
  public void addGroup(@Nullable Object key, long score, T row) {
    table.addByKey(key, score, row);
  }

  /** Offers a competitive row. */
  public void addToGroup(int group, long score, T row) {
    table.addToGroup(group, score, row);
  }

  public int getGroupCount() {
    return buffer.getGroupCount();
  }

  /** Counts the rows held, some of which may be outside the top n. It reads no row. */
  public long countRows() {
    long count = 0;
    for (int group = 0; group < buffer.getGroupCount(); group++) {
      count += buffer.size(group);
    }
    return count;
  }

  public @Nullable Object getKey(int group) {
    return table.getResultView().getKeys().getKey(group);
  }

  /** Returns a group's retained rows, in an order that rebuilds the group when they are added. */
  public List<T> getRowsToReplay(int group) {
    return table.getResultView().getRowsToReplay(group);
  }

  /** Returns each group's top n, group by group and best first. */
  public List<Ranked<T>> getRankedRows() {
    return Results.toRankedList(table.getResultView());
  }
}
