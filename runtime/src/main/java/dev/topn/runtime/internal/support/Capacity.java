package dev.topn.runtime.internal.support;

/** How arrays grow, and where they stop. */
public final class Capacity {
  /** A block of sixteen rows for each of this many groups still fits in one array. */
  public static final int MAX_GROUPS = 125_000_000;

  public static final int MAX_ROWS = 2_000_000_000;

  /** Small calls are the common ones, so tables start with capacity for few groups. */
  public static final int INITIAL_GROUPS = 4;

  private Capacity() {}

  /** Returns the next length for a full array with an entry for each group. */
  public static int growGroupCapacity(int groups) {
    if (groups >= MAX_GROUPS) {
      throw new IllegalStateException(
          "A table holds at most " + MAX_GROUPS + " groups. Split the input by key.");
    }
    return Math.min(MAX_GROUPS, groups < 1024 ? groups * 4 : groups * 2);
  }

  /** Returns {@code rows} as an array length. */
  public static int checkRowCount(long rows) {
    if (rows > MAX_ROWS) {
      throw new IllegalStateException(
          "A result holds at most " + MAX_ROWS + " rows. Lower n, or split the input by key.");
    }
    return (int) rows;
  }
}
