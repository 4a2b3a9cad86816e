/** Times the leaderboard beside the sorted collections that one would build it from. */
@NullMarked
package dev.topn.benchmarks.board;

import org.jspecify.annotations.NullMarked;
