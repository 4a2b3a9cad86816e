package dev.topn.runtime.internal.support;

import org.jspecify.annotations.Nullable;

/**
 * Fills an array of rows from its start. G1 puts a large array straight into the old generation,
 * where every store of a reference costs a fence. So the elements of one go there a chunk at a
 * time.
 */
public final class ChunkedArrayBuilder {
  private static final int CHUNK_SIZE = 1 << 14;

  private final @Nullable Object[] all;
  private final @Nullable Object[] chunk;
  private int copied;
  private int chunkSize;

  public ChunkedArrayBuilder(int length) {
    all = new Object[length];
    chunk = length <= CHUNK_SIZE ? all : new Object[CHUNK_SIZE];
  }

  public void add(@Nullable Object element) {
    if (chunkSize == chunk.length) {
      flushChunk();
    }
    chunk[chunkSize++] = element;
  }

  private void flushChunk() {
    System.arraycopy(chunk, 0, all, copied, chunkSize);
    copied += chunkSize;
    chunkSize = 0;
  }

  @SuppressWarnings("ReferenceEquality")
  public @Nullable Object[] toArray() {
    if (chunk != all) {
      flushChunk();
    }
    return all;
  }
}
