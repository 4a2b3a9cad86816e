package dev.topn.runtime.spi;

/** The order values that a mutable row had at one time. */
@FunctionalInterface
public interface OrderSnapshot<T> {
  /**
   * Compares a row's current values with these. Negative means that the row is better. The result
   * is not 0 if one of these values is an object that has been mutated.
   */
  int compare(T row);
}
