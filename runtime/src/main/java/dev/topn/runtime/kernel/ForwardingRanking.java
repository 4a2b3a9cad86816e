package dev.topn.runtime.kernel;

import org.jspecify.annotations.Nullable;

/** A ranking whose order is that of another, over a row that each of its own rows is or holds. */
abstract class ForwardingRanking<T, B, K extends @Nullable Object> extends GeneratedRanking<T, K> {
  private static final long serialVersionUID = 1L;

  ForwardingRanking(GeneratedRanking<B, ?> base) {
    super(base.highest);
  }

  /** The field is in the subclass, where stored data has it. */
  abstract GeneratedRanking<B, ?> getBase();

  abstract B toBaseRow(T row);

  @Override
  public final String getRowType() {
    return getBase().getRowType();
  }

  @Override
  public final String describeOrderColumns() {
    return getBase().describeOrderColumns();
  }

  @Override
  public final long computeScore(T row) {
    return getBase().computeScore(toBaseRow(row));
  }

  @Override
  public final boolean isScoreExact() {
    return getBase().isScoreExact();
  }

  @Override
  public boolean canCompareSafely() {
    return getBase().canCompareSafely();
  }

  @Override
  public final int compare(T a, T b) {
    return getBase().compare(toBaseRow(a), toBaseRow(b));
  }
}
