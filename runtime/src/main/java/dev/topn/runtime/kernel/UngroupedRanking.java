package dev.topn.runtime.kernel;

import java.io.Serializable;

/** How format 1 stores {@code ranking.ungrouped()}. It is only ever read. */
final class UngroupedRanking<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final GeneratedRanking<T, ?> grouped;

  UngroupedRanking(GeneratedRanking<T, ?> grouped) {
    this.grouped = grouped;
  }

  private Object readResolve() {
    return grouped.ungrouped();
  }
}
