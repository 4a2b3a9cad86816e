package dev.topn.runtime.internal.buffer;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of row references for each group, in pages of at most 256 KB.
 *
 * <p>G1 puts one large array straight into the old generation, where every store of a reference
 * costs a fence and a card scan. Pages are born young, where a store costs almost nothing.
 */
final class RowPages {
  private static final int PAGE_BITS = 11;
  private static final int PAGE_GROUPS = 1 << PAGE_BITS;
  private static final @Nullable Object[][] NO_PAGES = {};

  private final int width;

  /** Apart from the rest, so that a small table allocates no array of pages. */
  private @Nullable Object[] first;

  private @Nullable Object[][] remaining = NO_PAGES;

  RowPages(int width, int groups) {
    this.width = width;
    this.first = new Object[width * groups];
  }

  @Nullable Object[] getPage(int group) {
    return group < PAGE_GROUPS ? first : remaining[(group >>> PAGE_BITS) - 1];
  }

  /** Returns where the group's rows start in its page. */
  int getOffset(int group) {
    return (group & (PAGE_GROUPS - 1)) * width;
  }

  void grow(int groups) {
    if (first.length < PAGE_GROUPS * width) {
      first = Arrays.copyOf(first, Math.min(groups, PAGE_GROUPS) * width);
    }
    int previousCount = remaining.length;
    int needed = (groups - 1) >>> PAGE_BITS;
    if (needed > previousCount) {
      remaining = Arrays.copyOf(remaining, needed);
      for (int page = previousCount; page < needed; page++) {
        remaining[page] = new Object[PAGE_GROUPS * width];
      }
    }
  }
}
