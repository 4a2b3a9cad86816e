package dev.topn.runtime.internal.parallel;

import dev.topn.runtime.internal.table.DenseThresholds;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What some evenly spread rows say about the keys of a large list. */
public final class KeyStatistics {
  private static final int SAMPLE_SIZE = 1024;
  private static final int MAX_CODES_PER_KEY = 8;

  private final long estimatedKeyCount;
  private final long firstDenseCode;
  private final int denseCodes;

  private <T> KeyStatistics(RankingDefinition<T, ?> ranking, List<? extends T> rows) {
    int size = SAMPLE_SIZE;
    int step = rows.size() / size;
    long[] codes = new long[size];
    for (int index = 0; index < size; index++) {
      // Equal steps might meet only one of several kinds of row that take turns.
      int jitter = ((index * 0x9E3779B9) >>> 8) % step;
      codes[index] = ranking.encodeKey(ranking.checkRow(rows.get(index * step + jitter)));
    }
    Arrays.sort(codes);
    long keys =
        1 + IntStream.range(1, size).filter(index -> codes[index] != codes[index - 1]).count();
    // Few repeats in the sample mean many more keys outside it.
    this.estimatedKeyCount = keys < size / 2 ? keys : (long) size * size / 2 / (size - keys + 1);
    long span = codes[size - 1] - codes[0]; // Negative if it overflows.
    boolean dense =
        span >= 0 && span <= Math.min(MAX_CODES_PER_KEY * estimatedKeyCount, rows.size() / 2);
    int margin = (int) span / 32 + 1;
    this.firstDenseCode = codes[0] - margin;
    this.denseCodes = dense ? (int) span + 2 * margin : 0;
  }

  public static <T> KeyStatistics sample(RankingDefinition<T, ?> ranking, List<? extends T> rows) {
    return new KeyStatistics(ranking, rows);
  }

  public long getEstimatedKeyCount() {
    return estimatedKeyCount;
  }

  /**
   * Returns thresholds for the codes that the sample spans, with a margin, or none if they are
   * sparse.
   */
  DenseThresholds createDenseThresholds() {
    return denseCodes == 0
        ? DenseThresholds.NONE
        : DenseThresholds.createUnbounded(firstDenseCode, denseCodes);
  }
}
