package dev.topn.runtime.internal.execution;

import dev.topn.runtime.spi.RankingDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.Vector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How an input may be read. */
enum InputKind {
  /** Rows are pushed one at a time, to a collector or an accumulator. */
  STREAM,

  /** It may be iterated once, on the caller's thread. */
  ITERABLE,

  /** It has a size, but may create or reuse rows as they are read. */
  COLLECTION,

  /** All its rows are in memory. */
  MATERIALIZED,

  /** They are in an array, which {@code toArray} copies atomically if the list is thread-safe. */
  ARRAY_BACKED,

  /** Any thread may read it by index, any number of times. */
  ARRAY_LIST;

  private static final Set<Class<?>> ARRAY_LISTS =
      Set.copyOf(
          List.of(
              ArrayList.class,
              Arrays.asList().getClass(),
              List.of().getClass(),
              List.of(1).getClass()));

  /** Returns no more than {@link #COLLECTION} for a wrapper, unless the ranking could use more. */
  static InputKind classify(RankingDefinition<?, ?> ranking, Iterable<?> rows) {
    if (rows.getClass() == ArrayList.class || ARRAY_LISTS.contains(rows.getClass())) {
      return ARRAY_LIST;
    }
    if (!(rows instanceof Collection<?>)) {
      return ITERABLE;
    }
    if (!(ranking.rowsMayChange() || ranking.isParallel())
        || !Materialized.SPLITERATORS.contains(rows.spliterator().getClass())) {
      return COLLECTION;
    }
    return rows instanceof RandomAccess ? ARRAY_BACKED : MATERIALIZED;
  }

  boolean isMaterialized() {
    return this == MATERIALIZED || isArrayBacked();
  }

  boolean isArrayBacked() {
    return this == ARRAY_LIST || this == ARRAY_BACKED;
  }

  /** An unmodifiable or synchronized wrapper returns the spliterator of the collection it wraps. */
  private static final class Materialized {
    @SuppressWarnings("JdkObsolete")
    static final Set<Class<?>> SPLITERATORS =
        Stream.<Collection<?>>of(
                new ArrayList<>(),
                new ArrayList<>().subList(0, 0),
                Arrays.asList(),
                new Vector<>(),
                new LinkedList<>(),
                new ArrayDeque<>(),
                new HashMap<>().keySet(),
                new HashMap<>().values())
            .<Class<?>>map(collection -> collection.spliterator().getClass())
            .collect(Collectors.toUnmodifiableSet());
  }
}
