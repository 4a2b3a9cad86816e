package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.support.Capacity;
import dev.topn.runtime.internal.support.UndoLog;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each group in {@link PackedSlots}, for n from 2 to 16 under {@code FIRST} and {@code LAST}.
 * Beyond that, inserting a row costs more than {@link QuickselectBuffer} does.
 *
 * <p>Above n = 4, a group moves to a wider block as it fills: one row, then four, then n. So memory
 * follows the rows retained.
 */
final class PackedSlotBuffer<T> extends GroupedTopNBuffer<T> {
  private static final int MIDDLE_WIDTH = 4;

  /** So that a small call moves no group. */
  private static final int MIN_FULL_WIDTH_GROUPS = 64;

  private static final int FULL = 0;
  private static final int MIDDLE = 1;
  private static final int NARROW = 2;
  private static final int SIZE_CLASS_BITS = 2;

  /** The first so many groups start at full width, each in the block of its own index. */
  private final int fullWidthGroupCount;

  private final PackedSlots<T> full;
  private @Nullable PackedSlots<T> middle;
  private @Nullable PackedSlots<T> narrow;

  /** For each later group, its block above its size class. */
  private int[] locations = {};

  PackedSlotBuffer(RowOrder<T> order, int n, Ties ties, int capacity) {
    super(order, n, ties, capacity);
    // Up to this width, a location would cost more than the slots that a short group leaves unused.
    this.fullWidthGroupCount = n <= MIDDLE_WIDTH ? Integer.MAX_VALUE : MIN_FULL_WIDTH_GROUPS;
    this.full = new PackedSlots<>(n, capacity);
  }

  private static int getSizeClass(int location) {
    return location & ((1 << SIZE_CLASS_BITS) - 1);
  }

  private PackedSlots<T> getSlots(int group) {
    return group < fullWidthGroupCount ? full : getSlotsOfClass(getSizeClass(locations[group]));
  }

  private PackedSlots<T> getSlotsOfClass(int sizeClass) {
    return sizeClass == FULL ? full : Objects.requireNonNull(sizeClass == MIDDLE ? middle : narrow);
  }

  private int getBlock(int group) {
    return group < fullWidthGroupCount ? group : locations[group] >>> SIZE_CLASS_BITS;
  }

  @Override
  void grow(int capacity) {
    if (capacity > fullWidthGroupCount) {
      locations = Arrays.copyOf(locations, capacity);
      if (narrow == null) {
        middle = new PackedSlots<>(MIDDLE_WIDTH, Capacity.INITIAL_GROUPS);
        narrow = new PackedSlots<>(1, Capacity.INITIAL_GROUPS);
      }
    }
  }

  @Override
  void initializeGroup(int group, long score, T row) {
    if (group >= fullWidthGroupCount) {
      allocateBlock(group, NARROW);
    } else if (group == full.getBlockCount()) {
      full.allocateBlock();
    }
    thresholds[group] = NO_THRESHOLD;
    getSlots(group).insert(getBlock(group), 0, score, row);
  }

  /** A block that a group has left is not used again. */
  private void allocateBlock(int group, int sizeClass) {
    locations[group] = getSlotsOfClass(sizeClass).allocateBlock() << SIZE_CLASS_BITS | sizeClass;
  }

  @Override
  void clear(int group) {
    getSlots(group).clear(getBlock(group));
  }

  @Override
  public void offer(int group, long score, T row) {
    PackedSlots<T> slots = getSlots(group);
    if (slots.width < n && size(group) == slots.width) {
      slots = widen(group);
    }
    int block = getBlock(group);
    int index = slots.findInsertionIndex(block, score, row, this);
    if (index < n && slots.insert(block, index, score, row) == n) {
      thresholds[group] = slots.getScore(block, n - 1) + margin;
    }
  }

  private PackedSlots<T> widen(int group) {
    PackedSlots<T> source = getSlots(group);
    int sourceBlock = getBlock(group);
    allocateBlock(group, getSizeClass(locations[group]) - 1);
    source.copyTo(sourceBlock, getSlots(group), getBlock(group));
    source.clear(sourceBlock);
    return getSlots(group);
  }

  @Override
  public void offerUndoably(int group, long score, T row, UndoLog undo) {
    PackedSlots<T> backup = new PackedSlots<>(size(group), 1);
    getSlots(group).copyTo(getBlock(group), backup, 0);
    long threshold = thresholds[group];
    undo.add(() -> {
      clear(group);
      backup.copyTo(0, getSlots(group), getBlock(group));
      thresholds[group] = threshold;
    });
    offer(group, score, row);
  }

  @Override
  @Nullable T getBoundaryRow(int group) {
    return size(group) == n ? getRow(group, n - 1) : null;
  }

  @Override
  public int size(int group) {
    return getSlots(group).size(getBlock(group));
  }

  @Override
  public long prefetch(int group) {
    return getSlots(group).prefetch(getBlock(group));
  }

  @Override
  public T getRow(int group, int index) {
    return getSlots(group).getRow(getBlock(group), index);
  }

  @Override
  public long getScore(int group, int index) {
    return getSlots(group).getScore(getBlock(group), index);
  }
}
