package dev.topn.runtime.kernel;

import java.io.Serializable;
import java.util.Comparator;

/** A ranking's order, as a serializable comparator. */
record BestFirst<T>(GeneratedRanking<T, ?> ranking) implements Comparator<T>, Serializable {
  @Override
  public int compare(T a, T b) {
    return ranking.compare(ranking.checkRow(a), ranking.checkRow(b));
  }
}
