package dev.topn.runtime;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group's best rows, and how many it had in all. Serializable if the key and the rows are.
 *
 * @param key the group's key
 * @param rows its top rows, best first
 * @param count every input row of the group, kept or not
 * @param <T> the type of the rows
 * @param <K> the type of the key
 */
public record Group<T, K extends @Nullable Object>(K key, List<T> rows, long count)
    implements Serializable {}
