package dev.topn.benchmarks.board;

import java.util.List;

/**
 * What is timed of a leaderboard. Each call is safe for any number of threads, and returns a
 * checksum.
 */
interface BoardImplementation {
  void put(Score score);

  /** Adds a row's points to those of its id, and returns the total. */
  long mergeRow(Score score);

  default void putAll(List<Score> scores) {
    scores.forEach(this::put);
  }

  /** Reads the best rows from {@code maxPoints} down to {@code minPoints}. */
  default long getRange(long maxPoints, long minPoints, int limit) {
    throw new UnsupportedOperationException();
  }

  /** Subscribes to a group's top ten, where the implementation can. */
  default void subscribe(int group) {}

  default long rankOf(Object id) {
    throw new UnsupportedOperationException();
  }

  default long page(int offset, int limit) {
    throw new UnsupportedOperationException();
  }
}
