package dev.topn.runtime.spi;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.table.CodedTable;
import dev.topn.runtime.internal.table.GroupTable;
import dev.topn.runtime.internal.table.ResultView;
import dev.topn.runtime.internal.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Feeds rows to a table.
 *
 * <p>Nearly every row is uncompetitive, so that path is all that generated subclasses hold: read
 * the key, find its group, and compare one score with the group's threshold. Each row type has its
 * own copy of that loop, since the JIT stops inlining a shared one once it has seen three types.
 */
public abstract class TopNSelector<T, K extends @Nullable Object> {
  /** Returned by the fast-path lookup of a key's group if it finds none. */
  protected static final int UNKNOWN = KeyTable.UNKNOWN;

  /**
   * The table's own, held here to save an uncompetitive row one load. Only the table writes to
   * them.
   */
  final GroupedTopNBuffer<T> buffer;

  private final @Nullable RowReuseDetector<T, K> detector;

  TopNSelector(RankingDefinition<T, K> ranking, TopNSpec spec, int capacity) {
    this.detector = RowReuseDetector.createIfNeeded(ranking, spec);
    this.buffer = spec.createBuffer(detector == null ? ranking : detector, detector, capacity);
  }

  public abstract GroupTable<T, K> getTable();

  /** Offers one row. */
  public abstract void add(T row);

  /** Offers each row. */
  public abstract void addAll(Iterable<? extends T> rows);

  /** Offers a range of a list that holds its rows, and so may be read more than once. */
  public void addRange(List<? extends T> rows, int from, int to) {
    addAll(to - from == rows.size() ? rows : rows.subList(from, to));
  }

  /** Offers a row that a selector kept before, and so needs no copy. */
  public void restore(T row) {
    add(row);
  }

  /** Whether a row may be among its group's top n, where scores are exact. */
  protected final boolean isCompetitive(int group, long score) {
    return buffer.isCompetitive(group, score);
  }

  /** Whether a row may be among its group's top n, where equal scores need the comparator. */
  protected final boolean isCompetitive(int group, long score, T row) {
    return buffer.isCompetitive(group, score, row);
  }

  /**
   * Whether a row ranks below the cached boundary row. That saves a score, which is expensive and
   * may be equal.
   */
  protected final boolean losesToBoundaryRow(int group, T row) {
    return group != UNKNOWN && buffer.losesToBoundaryRow(group, row);
  }

  /** Offers a row that is competitive. */
  protected final void addToGroup(int group, long score, T row) {
    T entry = wrap(row);
    getTable().addToGroup(group, score, entry);
    recordLatest(entry);
  }

  /**
   * Offers a row whose group the fast-path lookup did not find. Returns that group, if it is known
   * yet.
   */
  public final int addByKey(@Nullable K key, long score, T row) {
    T entry = wrap(row);
    Object keyContent = detector == null ? null : detector.copyKeyIfMutable(key);
    int group;
    if (detector != null && keyContent != null && buffer.getLimit() > 0) {
      group = getTable().addWithoutBatching(key, score, entry);
      detector.recordGroupKey(group, keyContent);
    } else {
      group = getTable().addByKey(key, score, entry);
    }
    recordLatest(entry);
    return group;
  }

  /** Like {@link #addByKey}, without boxing the key. */
  final int addByKey(CodedTable<T, K> table, long code, long score, T row) {
    T entry = wrap(row);
    int group = table.addByCode(code, score, entry);
    recordLatest(entry);
    return group;
  }

  /** Throws if this object was added before with other values. */
  protected final void checkNotReused(T row) {
    if (detector != null) {
      detector.checkRepeatedRow(row);
    }
  }

  /** Runs user code, so it comes before a row is offered. */
  private T wrap(T row) {
    return detector == null ? row : detector.wrap(row);
  }

  /** Comes after, so that a row which was rejected may be corrected and offered again. */
  private void recordLatest(T entry) {
    if (detector != null) {
      detector.recordLatest(entry);
    }
  }

  public ResultView<T, K> getResultView() {
    return detector == null
        ? getTable().getResultView()
        : detector.unwrapAll(getTable().getResultView());
  }

  /**
   * Returns each group's retained rows, in an order that rebuilds the table when they are added.
   */
  public final List<List<T>> getRowsToReplay() {
    TableView<T, K> entries = getTable().getResultView();
    List<List<T>> groups = new ArrayList<>();
    while (groups.size() < entries.getGroupCount()) {
      int group = groups.size();
      List<T> rows = entries.getRowsToReplay(group);
      if (detector != null) {
        rows.replaceAll(entry -> detector.unwrap(entry, entries.getKeys(), group));
      }
      groups.add(rows);
    }
    return groups;
  }

  /** Adds the rows of a selector that came later, for a collector. */
  public TopNSelector<T, K> merge(TopNSelector<T, K> later) {
    mergeGroups(later);
    return this;
  }

  /** Like {@link #merge}, and returns the group here of each of the other's. */
  final int[] mergeGroups(TopNSelector<T, K> later) {
    return mergeWithReuseCheck(later, getTable()::merge);
  }

  /** Adds those rows wholly or, if user code throws, not at all. */
  public final void mergeAtomically(TopNSelector<T, K> later, boolean orderMayThrow) {
    mergeWithReuseCheck(later, source -> getTable().mergeAtomically(source, orderMayThrow));
  }

  private int[] mergeWithReuseCheck(
      TopNSelector<T, K> later, Function<TableView<T, K>, int[]> merge) {
    TableView<T, K> source = later.getTable().getResultView();
    return detector == null || later.detector == null
        ? merge.apply(source)
        : detector.merge(later.detector, source.getKeys(), () -> merge.apply(source));
  }

  /** Returns the buffer, for reading. */
  public final GroupedTopNBuffer<T> getBuffer() {
    return buffer;
  }
}
