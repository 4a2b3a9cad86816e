package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.spi.OrderSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * What a board records about a row whose order values may change.
 *
 * @param snapshot the values that it was put with, as far as they can be read
 * @param sequence increases with the time at which a row reached its values
 * @param isDisplaced whether {@link OrderRepair} has found it out of order since it was put
 */
record RowVersion<T>(@Nullable OrderSnapshot<T> snapshot, long sequence, boolean isDisplaced) {}
