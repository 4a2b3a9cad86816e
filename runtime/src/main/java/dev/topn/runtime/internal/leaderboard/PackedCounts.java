package dev.topn.runtime.internal.leaderboard;

/**
 * A number of rows and a number of peer groups in one {@code long}, so that one load and one sum
 * serve both.
 */
final class PackedCounts {
  private PackedCounts() {}

  /** Either may be negative, in counts that are to be added to others. */
  static long of(int rows, int peerGroupCount) {
    return ((long) peerGroupCount << Integer.SIZE) + rows;
  }

  static int getRowCount(long counts) {
    return (int) counts;
  }

  static int getPeerGroupCount(long counts) {
    return (int) (counts >>> Integer.SIZE);
  }
}
