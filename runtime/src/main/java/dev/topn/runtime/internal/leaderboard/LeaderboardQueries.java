package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.support.ShrinkingMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The reads of a {@link LeaderboardState}. They take no lock, and check no argument. */
@SuppressWarnings("ReferenceEquality")
public final class LeaderboardQueries<T, K extends @Nullable Object> {
  private final EntryTable<T> entries;
  private final ShrinkingMap<K, OrderStatisticTree<T>> groups;
  private final RowLocator<T> locator;

  /** Zero-based positions in a group, with {@code to} exclusive. */
  private record Range(int from, int to) {}

  LeaderboardQueries(
      EntryTable<T> entries, ShrinkingMap<K, OrderStatisticTree<T>> groups, RowLocator<T> locator) {
    this.entries = entries;
    this.groups = groups;
    this.locator = locator;
  }

  public @Nullable T get(Object id) {
    int entry = entries.find(id);
    return entry == EntryTable.NONE ? null : entries.getRow(entry);
  }

  public @Nullable Ranked<T> rankOf(Object id) {
    int entry = entries.find(id);
    return entry == EntryTable.NONE ? null : RankQueries.computeRanks(entries, entry);
  }

  public Ranked<T> previewRank(PreparedRow<T, K> prepared) {
    OrderStatisticTree<T> tree = groups.get(prepared.key());
    if (tree == null) {
      return new Ranked<>(prepared.row(), 1, 1, 1);
    }
    int entry = entries.find(prepared.id());
    if (entry == EntryTable.NONE || entries.getLeaf(entry).tree != tree) {
      return RankQueries.computeRanksAt(
          locator.findInsertionPoint(tree, prepared.row(), prepared.score(), entry),
          prepared.row(),
          null);
    }
    TreeSearch.InsertionPoint<T> target = locator.findMoveTarget(tree, prepared, entry);
    if (target != null) {
      return RankQueries.computeRanksAt(target, prepared.row(), Cursor.of(entries, entry));
    }
    Ranked<T> current = RankQueries.computeRanks(entries, entry);
    return new Ranked<>(prepared.row(), current.rowNumber(), current.rank(), current.denseRank());
  }

  public OptionalDouble getPercentRank(Object id) {
    int entry = entries.find(id);
    if (entry == EntryTable.NONE) {
      return OptionalDouble.empty();
    }
    double betterRowCount = RankQueries.computeRanks(entries, entry).rank() - 1;
    return OptionalDouble.of(betterRowCount / Math.max(1, entries.getLeaf(entry).tree.size - 1));
  }

  public List<Ranked<T>> rankSubset(List<Object> ids) {
    Map<OrderStatisticTree<T>, List<Ranked<T>>> members = new LinkedHashMap<>();
    ids.stream()
        .mapToInt(entries::find)
        .filter(entry -> entry != EntryTable.NONE)
        .distinct()
        .forEach(entry ->
            members
                .computeIfAbsent(entries.getLeaf(entry).tree, _ -> new ArrayList<>())
                .add(RankQueries.computeRanks(entries, entry)));
    return flatten(members.values(), RankQueries::renumber);
  }

  public List<Ranked<T>> top(K key, int n, Ties ties) {
    OrderStatisticTree<T> tree = groups.get(key);
    return Results.copyList(tree == null ? List.of() : RankQueries.getTop(tree, n, ties));
  }

  List<T> getTopRows(TopWindow window) {
    return flatten(groups.values(), window::getTopRows);
  }

  public List<Ranked<T>> page(K key, int offset, int limit) {
    OrderStatisticTree<T> tree = groups.get(key);
    return Results.copyList(
        tree == null ? List.of() : RankQueries.getRange(tree, offset, (long) offset + limit));
  }

  public List<Ranked<T>> selectPage(int offset, int limit) {
    return flatten(
        groups.values(), tree -> RankQueries.getRange(tree, offset, (long) offset + limit));
  }

  private static <G, E> List<E> flatten(Collection<G> groups, Function<G, List<E>> listGroup) {
    List<E> elements = new ArrayList<>();
    groups.forEach(group -> elements.addAll(listGroup.apply(group)));
    return Results.copyList(elements);
  }

  public List<Ranked<T>> around(Object id, int before, int after) {
    int entry = entries.find(id);
    if (entry == EntryTable.NONE) {
      return Results.copyList(List.of());
    }
    int position = Cursor.of(entries, entry).getPosition();
    return Results.copyList(
        RankQueries.getRange(
            entries.getLeaf(entry).tree, Math.max(0, position - before), position + 1L + after));
  }

  public List<Ranked<T>> getRange(RowReader.Bounds<T, K> bounds, int offset, int limit) {
    Range range = findRange(bounds);
    int available = Math.max(0, range.to - range.from - offset);
    return page(bounds.key(), range.to - available, Math.min(limit, available));
  }

  public int countRange(RowReader.Bounds<T, K> bounds) {
    Range range = findRange(bounds);
    return range.to - range.from;
  }

  private Range findRange(RowReader.Bounds<T, K> bounds) {
    OrderStatisticTree<T> tree = groups.get(bounds.key());
    if (tree == null) {
      return new Range(0, 0);
    }
    TreeSearch.InsertionPoint<T> first =
        locator.findInsertionPoint(tree, bounds.first(), bounds.firstScore(), EntryTable.NONE);
    TreeSearch.InsertionPoint<T> second =
        locator.findInsertionPoint(tree, bounds.second(), bounds.secondScore(), EntryTable.NONE);
    return new Range(
        Math.min(first.countBetterRows(), second.countBetterRows()),
        Math.max(first.cursor().getPosition(), second.cursor().getPosition()));
  }

  public int size() {
    return entries.size();
  }

  public int size(K key) {
    OrderStatisticTree<T> tree = groups.get(key);
    return tree == null ? 0 : tree.size;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // A tree has its group's key.
  public List<K> keys() {
    return groups.values().stream().map(tree -> (K) tree.key).toList();
  }

  /** Returns how many of {@link #rows} each group has. */
  public List<Integer> getGroupSizes() {
    return groups.values().stream().map(tree -> tree.size).collect(Collectors.toList());
  }

  public List<T> rows() {
    List<T> rows = new ArrayList<>(size());
    for (OrderStatisticTree<T> tree : groups.values()) {
      for (int entry : tree.listEntries(0)) {
        rows.add(entries.getRow(entry));
      }
    }
    return rows;
  }
}
