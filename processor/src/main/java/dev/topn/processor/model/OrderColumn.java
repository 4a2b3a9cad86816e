package dev.topn.processor.model;

import com.palantir.javapoet.ClassName;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @OrderBy} member.
 *
 * @param name its name as a property
 * @param access how to read it
 * @param natural how its values are compared, unless it has a comparator
 * @param score how well a {@code long} stands for its values
 * @param isImmutableValue whether its type is immutable
 * @param isFixed whether reading it from one row always gives the same
 * @param comparesSafely whether any two rows can be compared by it without an exception
 * @param reversed whether the smaller value counts as the greater
 * @param comparator the comparator that replaces its natural order, if any
 */
public record OrderColumn(
    String name,
    Access access,
    Natural natural,
    Score score,
    boolean isImmutableValue,
    boolean isFixed,
    boolean comparesSafely,
    boolean reversed,
    @Nullable ClassName comparator) {

  /** Which of the runtime's comparisons gives a type SQL's order. */
  public enum Natural {
    PRIMITIVE,
    COMPARE_TO,
    /** The type may hold values whose {@code compareTo} parts what SQL ties, or is one-sided. */
    AS_SQL
  }

  /** What the runtime's {@code Scores.of} gives for a type. */
  public enum Score {
    /** Only tied values share a score. */
    EXACT,
    /** Some different values share a score. */
    INEXACT,
    /** All of a column's values may well share a score, as strings with one prefix do. */
    PREFIX,

    /** There is no overload for the type. */
    NONE
  }
}
