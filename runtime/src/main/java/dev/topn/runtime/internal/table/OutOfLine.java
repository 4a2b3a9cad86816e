package dev.topn.runtime.internal.table;

import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the path of a competitive row out of the compiled code for an uncompetitive one.
 *
 * <p>HotSpot would inline all of it into a generated {@code add}, and then find {@code add} too
 * large to inline into a stream's loop. A library cannot annotate a method against inlining, but C2
 * does not inline a method of a {@code Throwable} into other code: see the "exception method" rule
 * of {@code InlineTree::should_not_inline}, in HotSpot's {@code bytecodeInfo.cpp}. This class is
 * never created or thrown, and no result depends on the rule.
 */
final class OutOfLine extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private OutOfLine() {}

  static <T> void offer(GroupedTopNBuffer<T> buffer, int group, long score, T row) {
    buffer.offer(group, score, row);
  }

  static <T, K extends @Nullable Object> int internAndInsert(
      GroupTable<T, K> table, @Nullable K key, long score, T row) {
    int group = table.keys.intern(key);
    table.insert(group, score, row);
    return group;
  }

  static <T> int internAndAdd(CodedTable<T, ?> table, long code, long score, T row) {
    return table.internAndAdd(code, score, row);
  }

  static <T> void offerBatch(BatchingTable<T, ?> table, RowBatch<T> batch) {
    table.offerBatch(batch);
  }
}
