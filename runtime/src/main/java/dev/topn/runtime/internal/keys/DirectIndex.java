package dev.topn.runtime.internal.keys;

/**
 * Indexes an array by the code itself: one load for each row, and no hashing.
 *
 * <p>Chosen while the codes span no more than twice the slots that hashing would take, as small
 * ids, years, enums and booleans do. Its memory therefore follows the groups, not the range.
 */
public final class DirectIndex extends CodeIndex {
  /** A group plus one, or 0. */
  private final int[] slots;

  /** Offsets from here may wrap around; they are still one to one. */
  private final long first;

  /** Leaves a margin on each side, so that codes which keep ascending cause few rebuilds. */
  DirectIndex(long min, int span) {
    this.slots = new int[span + span / 2 + HashSlots.INITIAL_LENGTH];
    this.first = min - (slots.length - span) / 2;
  }

  private DirectIndex(DirectIndex original) {
    this.slots = original.slots.clone();
    this.first = original.first;
  }

  @Override
  CodeIndex createCompactCopy(long[] byGroup) {
    return new DirectIndex(this);
  }

  /** Returns the least code that has a slot. */
  public long getFirstCode() {
    return first;
  }

  public int length() {
    return slots.length;
  }

  /** Returns the group of the code {@code first() + offset}, or {@link KeyTable#UNKNOWN}. */
  public int getGroupAt(int offset) {
    return slots[offset] - 1;
  }

  @Override
  int peek(long code) {
    long offset = code - first;
    return covers(offset) ? slots[(int) offset] - 1 : KeyTable.UNKNOWN;
  }

  @Override
  int find(long code) {
    return peek(code);
  }

  @Override
  boolean put(long code, int group) {
    long offset = code - first;
    if (!covers(offset)) {
      return false;
    }
    slots[(int) offset] = group + 1;
    return true;
  }

  private boolean covers(long offset) {
    return offset >= 0 && offset < slots.length;
  }
}
