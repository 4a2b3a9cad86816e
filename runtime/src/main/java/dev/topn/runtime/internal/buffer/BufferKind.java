package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;

/** The implementations of {@link GroupedTopNBuffer}, apart from that for {@code distinctBy}. */
public enum BufferKind {
  TOP_1,
  PACKED_SLOTS,
  SHARED_LOG,
  QUICKSELECT,
  SORTED_LIST;

  /**
   * Returns the fastest that meets the requirements.
   *
   * @param isIncremental whether the buffer may be read before its last row
   * @param isEager whether each row must be compared as it arrives, and not in some later call
   */
  public static BufferKind choose(int n, Ties ties, boolean isIncremental, boolean isEager) {
    if ((ties == Ties.FIRST || ties == Ties.LAST) && n <= PackedSlots.MAX_ROWS) {
      return n <= 1 ? TOP_1 : PACKED_SLOTS;
    }
    if (isEager || ties == Ties.DENSE_RANK) {
      return SORTED_LIST;
    }
    return isIncremental || ties == Ties.RANK ? QUICKSELECT : SHARED_LOG;
  }

  public <T> GroupedTopNBuffer<T> create(RowOrder<T> order, int n, Ties ties, int capacity) {
    return switch (this) {
      case TOP_1 -> new Top1Buffer<>(order, n, ties, capacity);
      case PACKED_SLOTS -> new PackedSlotBuffer<>(order, n, ties, capacity);
      case SHARED_LOG -> new SharedLogBuffer<>(order, n, ties, capacity);
      case QUICKSELECT -> new QuickselectBuffer<>(order, n, ties, capacity);
      case SORTED_LIST -> new SortedListBuffer<>(order, n, ties, capacity);
    };
  }
}
