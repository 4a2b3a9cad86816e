package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.spi.OrderSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * A row to be put, with all that could be read from it beforehand.
 *
 * @param snapshot its order values, if they may change and its score does not determine its order
 */
public record PreparedRow<T, K extends @Nullable Object>(
    T row, Object id, K key, long score, @Nullable OrderSnapshot<T> snapshot) {}
