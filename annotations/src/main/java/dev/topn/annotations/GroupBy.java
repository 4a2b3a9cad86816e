package dev.topn.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the key that rows are grouped by, like SQL's {@code PARTITION BY}.
 *
 * <p>It goes on a record component, a field, an instance method without parameters, or a static
 * method whose one parameter is the row. The key may be of any type but an array. Keys are grouped
 * by {@code equals}; null is a key like any other, and -0.0 becomes 0.0.
 *
 * <p>Several of these make the key a generated record, {@code Key}. With none, all rows form one
 * group.
 */
// Not @Documented: javac would then ask a user's module for "requires transitive".
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface GroupBy {
  /**
   * The position of this part in a composite key, from 1. Record components may leave it out, and
   * then follow the record's order.
   */
  int value() default 0;
}
