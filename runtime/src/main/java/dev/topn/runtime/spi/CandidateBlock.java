package dev.topn.runtime.spi;

/** Competitive rows of a list, with what was read of each, so that none is read again. */
public final class CandidateBlock {
  private final int[] positions;
  private final long[] codes;
  private final long[] scores;
  private int size;

  public CandidateBlock(int capacity) {
    positions = new int[capacity];
    codes = new long[capacity];
    scores = new long[capacity];
  }

  /** The caller ensures capacity. Growing here would put a call into the loop that filters. */
  public void add(int position, long code, long score) {
    int index = size++;
    positions[index] = position;
    codes[index] = code;
    scores[index] = score;
  }

  public int getPosition(int index) {
    return positions[index];
  }

  public long getCode(int index) {
    return codes[index];
  }

  public long getScore(int index) {
    return scores[index];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }
}
