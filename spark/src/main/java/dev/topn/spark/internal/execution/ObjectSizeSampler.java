package dev.topn.spark.internal.execution;

import org.apache.spark.util.SizeEstimator;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the heap size of decoded objects. Measuring one is slow, so a sample stands for the
 * objects whose rows have about the same size.
 */
final class ObjectSizeSampler {
  private static final int OBJECTS_PER_SAMPLE = 1024;

  /** Each sample is measured beside this, to exclude what objects share, such as a schema. */
  private @Nullable Object first;

  /** These are indexed by the magnitude of the row's size. */
  private final int[] objectCounts = new int[Integer.SIZE + 1];

  private final double[] bytesPerRowByte = new double[Integer.SIZE + 1];

  long estimateBytes(@Nullable Object object, int rowBytes) {
    if (object == null) {
      return 0;
    }
    if (first == null) {
      first = object;
      return rowBytes;
    }
    int magnitude = Integer.numberOfLeadingZeros(rowBytes);
    if (objectCounts[magnitude]++ % OBJECTS_PER_SAMPLE == 0) {
      long bytes =
          SizeEstimator.estimate(new Object[] {first, object}) - SizeEstimator.estimate(first);
      bytesPerRowByte[magnitude] = (double) bytes / Math.max(1, rowBytes);
    }
    return (long) (bytesPerRowByte[magnitude] * rowBytes);
  }
}
