package dev.topn.tests.support;

import java.util.Comparator;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * A generated class beside what it should mean.
 *
 * @param row makes a random row with an id
 * @param order gives the best-first order, for whether the greatest is best
 */
public record Subject<T, K>(
    BiFunction<RandomGenerator, Integer, T> row,
    Function<T, K> key,
    Function<Boolean, Comparator<T>> order,
    Calls<T, K> top,
    Calls<T, K> bottom) {

  @Override
  public String toString() {
    return top.ranking().toString();
  }
}
