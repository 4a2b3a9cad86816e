package dev.topn.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Comparator;

/**
 * Marks a value that rows are ranked by.
 *
 * <p>It goes on a record component, a field, an instance method without parameters, or a static
 * method whose one parameter is the row. The value is a primitive or a {@link Comparable}, unless
 * {@link #using} gives a comparator.
 *
 * <p>Null ranks last in both directions. NaN is greater than infinity, and -0.0 ties with 0.0.
 */
// Without RECORD_COMPONENT, Eclipse's compiler never runs the processor on a record.
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
@Repeatable(OrderBy.List.class)
public @interface OrderBy {
  /**
   * The ranking that this column belongs to. Each name has its own numbered columns, and {@code
   * "latest"} gives the generated class a method {@code byLatest()}. Columns without a name are
   * those of {@code maxBy} and {@code top}.
   */
  String name() default "";

  /** Which column decides first, from 1. Required once a ranking has two. */
  int value() default 0;

  /** Whether the smaller value counts as the greater, as with {@link Comparator#reversed()}. */
  boolean reversed() default false;

  /**
   * A {@link Comparator} class with a no-argument constructor, in place of the natural order. It
   * never sees null. One instance serves all threads.
   */
  Class<?> using() default Comparator.class;

  /** Holds the columns of a member that is in several rankings. The compiler writes it. */
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
  @interface List {
    /** The member's columns. */
    OrderBy[] value();
  }
}
