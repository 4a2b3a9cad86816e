package dev.topn.runtime.internal.results;

import dev.topn.runtime.Ranked;

/**
 * The numbers of a list of ranked rows. A {@link Ranked} is created on access, so the list takes
 * under half the memory, and gives the garbage collector no object to copy for each row.
 */
final class RankNumbers {
  private final int[] rowNumbers;
  private final int[] ranks;
  private final int[] denseRanks;

  RankNumbers(int rows) {
    rowNumbers = new int[rows];
    ranks = new int[rows];
    denseRanks = new int[rows];
  }

  void set(int index, int rowNumber, int rank, int denseRank) {
    rowNumbers[index] = rowNumber;
    ranks[index] = rank;
    denseRanks[index] = denseRank;
  }

  Ranked<Object> createRanked(int index, Object row) {
    return new Ranked<>(row, rowNumbers[index], ranks[index], denseRanks[index]);
  }
}
