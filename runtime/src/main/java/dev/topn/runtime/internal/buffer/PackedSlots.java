package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.internal.support.Branchless;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.RowArrays;
import java.util.Arrays;

/**
 * Short rankings of one width, side by side in flat arrays. A row stays in the slot that it was put
 * in, and one word lists the slots from the best down. So a new row costs one store of a reference,
 * and no branch that depends on its rank. A block needs no object.
 */
final class PackedSlots<T> {
  /** A word has four bits for each slot. */
  static final int MAX_ROWS = 16;

  private static final int BITS = 4;

  /**
   * In a wider block, looking at the best row first saves ascending input more than it costs the
   * rest.
   */
  private static final int MAX_BRANCHLESS_WIDTH = 4;

  final int width;
  private final RowPages rows;

  /** For each block, its word and then the score in each slot. */
  private long[] cells;

  private byte[] sizes;
  private int blockCount;

  PackedSlots(int width, int capacity) {
    this.width = width;
    this.rows = new RowPages(width, capacity);
    this.cells = new long[getFirstCell(capacity)];
    this.sizes = new byte[capacity];
  }

  private int getFirstCell(int block) {
    return block * (width + 1);
  }

  int getBlockCount() {
    return blockCount;
  }

  /** Returns an empty block. */
  int allocateBlock() {
    if (blockCount == sizes.length) {
      int capacity = Capacity.growGroupCapacity(blockCount);
      rows.grow(capacity);
      cells = Arrays.copyOf(cells, getFirstCell(capacity));
      sizes = Arrays.copyOf(sizes, capacity);
    }
    return blockCount++;
  }

  void clear(int block) {
    Arrays.fill(rows.getPage(block), rows.getOffset(block), rows.getOffset(block) + width, null);
    sizes[block] = 0;
  }

  /** Returns how many of the block's rows beat a new one. The block must not be empty. */
  int findInsertionIndex(int block, long score, T row, GroupedTopNBuffer<T> owner) {
    if (width > MAX_BRANCHLESS_WIDTH && score > getScore(block, 0)) {
      return 0;
    }
    int size = size(block);
    int index = 0;
    for (int position = getFirstCell(block) + size; position != getFirstCell(block); position--) {
      index += Branchless.isLess(score, cells[position]);
    }
    while (score == getScore(block, index - ((size - 1 - index) >>> 31))
        && index < size
        && !owner.winsTie(row, getRow(block, index))) {
      index++;
    }
    return index;
  }

  /** Drops the worst row if the block is full. Returns its new size. */
  int insert(int block, int index, long score, T row) {
    int first = getFirstCell(block);
    long word = cells[first];
    int size = sizes[block];
    int notFullMask = (size - width) >> 31;
    int slot = (size & notFullMask) | (getSlot(word, width - 1) & ~notFullMask);
    long better = (1L << (BITS * index)) - 1;
    cells[first] = (word & better) | (long) slot << (BITS * index) | (word & ~better) << BITS;
    size -= notFullMask;
    sizes[block] = (byte) size;
    cells[first + 1 + slot] = score;
    rows.getPage(block)[rows.getOffset(block) + slot] = row;
    return size;
  }

  /** Copies a block into an empty one that is wide enough. */
  void copyTo(int block, PackedSlots<T> others, int otherBlock) {
    for (int index = size(block) - 1; index >= 0; index--) {
      others.insert(otherBlock, 0, getScore(block, index), getRow(block, index));
    }
  }

  int size(int block) {
    return sizes[block];
  }

  T getRow(int block, int index) {
    return RowArrays.get(
        rows.getPage(block), rows.getOffset(block) + getSlot(cells[getFirstCell(block)], index));
  }

  long getScore(int block, int index) {
    return cells[getFirstCell(block) + 1 + getSlot(cells[getFirstCell(block)], index)];
  }

  long prefetch(int block) {
    return sizes[block] + cells[getFirstCell(block)] + cells[getFirstCell(block) + width];
  }

  private static int getSlot(long word, int index) {
    return (int) (word >>> (BITS * index)) & ((1 << BITS) - 1);
  }
}
