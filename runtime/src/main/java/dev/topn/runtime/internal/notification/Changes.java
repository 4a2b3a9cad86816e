package dev.topn.runtime.internal.notification;

import dev.topn.runtime.Leaderboard.Change;
import dev.topn.runtime.internal.results.Results;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Combines the steps of one call into one change of a group. */
public final class Changes {
  private Changes() {}

  /**
   * Returns the net change of consecutive steps, or null if they cancel out. A row that leaves and
   * returns is reported only if it {@code wasPut}, since it may then have been mutated.
   */
  public static <T, K extends @Nullable Object> @Nullable Change<T, K> combine(
      List<Change<T, K>> steps, Predicate<T> wasPut) {
    List<T> rows = new ArrayList<>();
    Set<T> inTopBefore = createIdentitySet();
    IdentityHashMap<T, Boolean> isInTopAfter = new IdentityHashMap<>();
    for (Change<T, K> step : steps) {
      for (T row : step.left()) {
        if (isInTopAfter.put(row, false) == null) {
          rows.add(row);
          inTopBefore.add(row);
        }
      }
      for (T row : step.entered()) {
        if (isInTopAfter.put(row, true) == null) {
          rows.add(row);
        }
      }
    }
    Predicate<T> isInTop = row -> isInTopAfter.getOrDefault(row, false);
    rows.removeIf(row -> inTopBefore.contains(row) && isInTop.test(row) && !wasPut.test(row));
    List<T> left = rows.stream().filter(inTopBefore::contains).toList();
    List<T> entered = rows.stream().filter(isInTop).toList();
    return left.isEmpty() && entered.isEmpty()
        ? null
        : new Change<>(steps.getFirst().key(), Results.copyList(left), Results.copyList(entered));
  }

  public static <T> Set<T> createIdentitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
