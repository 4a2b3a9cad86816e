package dev.topn.runtime.internal.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Values of one hash code, each with a number. Those of one {@link Comparable} class are found in
 * logarithmic time, and any others by {@code equals}, one after another.
 *
 * <p>A {@code HashMap} does the same, but calls {@code compareTo} while it rearranges or copies
 * itself. Here only the argument is ever compared, before anything is written, so a {@code
 * compareTo} that throws fails that one call.
 */
final class CollisionBucket {
  private record Entry(@Nullable Object value, int number) {}

  /** Values that compare as 0 need not be {@code equals}. The lists are never changed. */
  private final TreeMap<Object, List<Entry>> sorted;

  private final List<Entry> unsorted;

  CollisionBucket() {
    this.sorted = new TreeMap<>();
    this.unsorted = new ArrayList<>();
  }

  CollisionBucket(CollisionBucket other) {
    this.sorted = new TreeMap<>(other.sorted);
    this.unsorted = new ArrayList<>(other.unsorted);
  }

  int find(@Nullable Object value) {
    int number = findAmong(unsorted, value);
    if (number != KeyTable.UNKNOWN || value == null) {
      return number;
    }
    if (isOfSortedClass(value)) {
      return findAmong(sorted.getOrDefault(value, List.of()), value);
    }
    return findAmong(sorted.values().stream().flatMap(List::stream).toList(), value);
  }

  void add(@Nullable Object value, int number) {
    Entry entry = new Entry(value, number);
    if (value != null && (sorted.isEmpty() ? comparesToItself(value) : isOfSortedClass(value))) {
      sorted.merge(value, List.of(entry), (a, b) -> Stream.concat(a.stream(), b.stream()).toList());
    } else {
      unsorted.add(entry);
    }
  }

  /** Forgets the values with this number or a greater. */
  void truncate(int limit) {
    unsorted.removeIf(entry -> entry.number >= limit);
    sorted.replaceAll(
        (first, equalEntries) -> equalEntries.stream().filter(m -> m.number < limit).toList());
    sorted.values().removeIf(List::isEmpty);
  }

  private boolean isOfSortedClass(Object value) {
    return !sorted.isEmpty() && sorted.firstKey().getClass().equals(value.getClass());
  }

  /** A class may be comparable to some other, which only trying shows. */
  @SuppressWarnings({"unchecked", "SelfComparison"})
  private static boolean comparesToItself(Object value) {
    try {
      return value instanceof Comparable<?> && ((Comparable<Object>) value).compareTo(value) == 0;
    } catch (ClassCastException _) {
      return false;
    }
  }

  private static int findAmong(List<Entry> entries, @Nullable Object value) {
    for (Entry entry : entries) {
      if (Objects.equals(value, entry.value)) {
        return entry.number;
      }
    }
    return KeyTable.UNKNOWN;
  }
}
