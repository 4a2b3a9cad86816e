/** The leaderboard: every row of each group in an order-statistic tree, found by its id. */
@NullMarked
package dev.topn.runtime.internal.leaderboard;

import org.jspecify.annotations.NullMarked;
