package dev.topn.runtime.internal.support;

/**
 * A comparison whose outcome the processor cannot guess. The JIT would make a branch of {@code <}.
 */
public final class Branchless {
  private Branchless() {}

  /** Returns 1 if {@code a < b}, else 0. */
  public static int isLess(long a, long b) {
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
  }
}
