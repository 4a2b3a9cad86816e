package dev.topn.runtime;

import java.io.Serializable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a value from a row. It is serializable, so that a ranking made with it works on Spark and
 * in a stored accumulator. Write it as a lambda or a method reference.
 *
 * @param <T> the type of the row
 * @param <V> the type of the value
 */
@FunctionalInterface
public interface RowFunction<T, V extends @Nullable Object> extends Function<T, V>, Serializable {}
