package dev.topn.runtime.internal.serialization;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.execution.AccumulatorState;
import dev.topn.runtime.internal.table.RowChangedException;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of an accumulator or a leaderboard, by any serializer. It holds no table, hash
 * or score: adding {@code rows} in order rebuilds them. The last three components show whether that
 * gave what was stored, and are null in format 1.
 *
 * @param groupSizes how many of the rows each group has
 * @param keyColumns the ranking's key members when it was stored
 * @param orderColumns its order columns then
 */
public record StateSnapshot<T, K extends @Nullable Object>(
    RankingDefinition<T, K> ranking,
    int n,
    Ties ties,
    List<T> rows,
    @Nullable List<Integer> groupSizes,
    @Nullable String keyColumns,
    @Nullable String orderColumns) {

  /** Deserialization would not restore the same state. */
  static final class SnapshotException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    SnapshotException(String message) {
      super(message);
    }
  }

  public static <T, K extends @Nullable Object> StateSnapshot<T, K> of(
      AccumulatorState<T, K> state) {
    RankingDefinition<T, K> ranking = state.getRanking();
    List<List<T>> groups;
    try {
      groups = state.getSelector().getRowsToReplay();
      if (ranking.hasOpaqueOrder()) {
        // Reading the result checks that the rows are still in order.
        state.getResult();
      }
    } catch (RowChangedException _) {
      throw createChangedRowException("an accumulator", ranking);
    }
    return new StateSnapshot<>(
        ranking,
        state.getSpec().n(),
        state.getSpec().ties(),
        flatten(groups),
        getSizes(groups),
        ranking.describeKeyColumns(),
        ranking.describeOrderColumns());
  }

  public static <T> List<T> flatten(List<List<T>> groups) {
    return groups.stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Integer> getSizes(List<? extends List<?>> groups) {
    return groups.stream().map(List::size).collect(Collectors.toCollection(ArrayList::new));
  }

  StateSnapshot<T, K> withRows(List<T> copies) {
    return new StateSnapshot<>(ranking, n, ties, copies, groupSizes, keyColumns, orderColumns);
  }

  /** Covers the settings that replaying the rows would not verify. Format 3 stores it. */
  int computeChecksum() {
    return List.of(
            n,
            ties.name(),
            rows.size(),
            ranking.isHighest(),
            ranking.isDistinct(),
            ranking.getCopier() != null,
            ranking.isParallel())
        .hashCode();
  }

  static SnapshotException createChangedRowException(
      String subject, RankingDefinition<?, ?> ranking) {
    return new SnapshotException(
        "Cannot store %s of %s: a row has changed since it was added. Call copying() on the ranking."
            .formatted(subject, ranking));
  }

  public AccumulatorState<T, K> rebuild() {
    requireReplayable("accumulator");
    AccumulatorState<T, K> state =
        new AccumulatorState<>(ranking, TopNSpec.createIncremental(n, ties));
    rows.forEach(state::restore);
    List<List<T>> groups = state.getSelector().getRowsToReplay();
    requireRebuilt("accumulator", flatten(groups), getSizes(groups));
    return state;
  }

  void requireReplayable(String subject) {
    requireSameColumns(subject);
    if (rows.stream().anyMatch(Objects::isNull)) {
      throw createException(
          subject,
          "one of its rows is a record that refers back to it, and was stored first. Serialize the "
              + subject
              + " or its owner, not that record");
    }
  }

  void requireRebuilt(String subject, List<T> rebuiltRows, List<Integer> sizes) {
    if (rebuiltRows.size() != rows.size() || (groupSizes != null && !groupSizes.equals(sizes))) {
      throw createException(
          subject,
          ("its %s rows would now be %s in %s groups, so their keys or order values are not what"
                  + " they were. Restore the code that reads them, and store every field that it needs")
              .formatted(rows.size(), rebuiltRows.size(), sizes.size()));
    }
    if (groupSizes != null && !areSameInstances(rebuiltRows, rows)) {
      throw createException(
          subject,
          "its rows would now be in another order. Restore the code that reads and compares them");
    }
  }

  void requireSameColumns(String subject) {
    requireSame(subject, "grouped", keyColumns, ranking.describeKeyColumns());
    requireSame(subject, "ordered", orderColumns, ranking.describeOrderColumns());
  }

  private void requireSame(String subject, String verb, @Nullable String stored, String current) {
    if (stored != null && !stored.equals(current)) {
      throw createException(
          subject,
          "it was %1$s by (%2$s), but its rows are now %1$s by (%3$s). Restore the annotations, or start a new one"
              .formatted(verb, stored, current));
    }
  }

  private SnapshotException createException(String subject, String cause) {
    return new SnapshotException(
        "Cannot deserialize a stored " + subject + " of " + ranking + ": " + cause + ".");
  }

  @SuppressWarnings("ReferenceEquality") // A row's equals may be costly, or go by an id alone.
  private static <T> boolean areSameInstances(List<T> a, List<T> b) {
    return IntStream.range(0, a.size()).allMatch(index -> a.get(index) == b.get(index));
  }
}
