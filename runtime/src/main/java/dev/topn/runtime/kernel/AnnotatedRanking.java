package dev.topn.runtime.kernel;

import dev.topn.runtime.Ranking;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** The ranking that a type's annotations describe. Generated classes extend it. */
public abstract class AnnotatedRanking<T, K extends @Nullable Object>
    extends GeneratedRanking<T, K> {
  private static final long serialVersionUID = 1L;

  protected AnnotatedRanking(boolean highest) {
    super(highest);
  }

  /** Returns the name that {@code @OrderBy} gives this ranking, which may be empty. */
  protected String getName() {
    return "";
  }

  /** Returns this ranking, typed for the caller's subtype of its rows. */
  @SuppressWarnings("unchecked") // It hands back only the rows that it is given.
  public final <R extends T> AnnotatedRanking<R, K> narrow() {
    return (AnnotatedRanking<R, K>) this;
  }

  /** Returns the rankings by name, in the order given. The map accepts a lookup of null. */
  @SafeVarargs
  public static <R, K extends @Nullable Object> Map<String, Ranking<R, K>> indexByName(
      AnnotatedRanking<? super R, K>... rankings) {
    SequencedMap<String, Ranking<R, K>> byName = new LinkedHashMap<>();
    for (AnnotatedRanking<? super R, K> ranking : rankings) {
      byName.put(ranking.getName(), ranking.<R>narrow());
    }
    return Collections.unmodifiableSequencedMap(byName);
  }

  // A generated class has no state of its own, so its class says which columns it reads.
  @SuppressWarnings("EqualsGetClass")
  @Override
  public boolean equals(@Nullable Object other) {
    return other != null
        && other.getClass() == getClass()
        && ((GeneratedRanking<?, ?>) other).highest == highest;
  }

  @Override
  public int hashCode() {
    return 31 * getClass().getName().hashCode() + Boolean.hashCode(highest);
  }

  @Override
  public String toString() {
    String nested = getClass().getName();
    String outer = nested.substring(0, Math.max(0, nested.lastIndexOf('$')));
    return getName().isEmpty()
        ? outer + (highest ? ".highest()" : ".lowest()")
        : "%s.rankings().get(\"%s\")%s".formatted(outer, getName(), highest ? "" : ".reversed()");
  }
}
