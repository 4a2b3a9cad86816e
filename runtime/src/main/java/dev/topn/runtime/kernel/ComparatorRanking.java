package dev.topn.runtime.kernel;

import dev.topn.runtime.Ranking;
import dev.topn.runtime.internal.serialization.FunctionDigests;
import dev.topn.runtime.internal.serialization.FunctionEquality;
import dev.topn.runtime.spi.GenericKeySelector;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ranking of one group by a user's comparator. Its name and field are part of stored forms. */
public final class ComparatorRanking<T> extends GeneratedRanking<T, @Nullable Void> {
  private static final long serialVersionUID = 1L;

  @SuppressWarnings("serial") // The ranking is serializable only if this is.
  private final Comparator<? super T> comparator;

  /** Set when this is serialized, from format 3 on. */
  private @Nullable String functionDigest;

  private ComparatorRanking(Comparator<? super T> comparator, boolean highest) {
    super(highest);
    this.comparator = comparator;
  }

  public static <T> Ranking<T, @Nullable Void> of(Comparator<? super T> order) {
    return new ComparatorRanking<>(Objects.requireNonNull(order, "order must not be null"), true);
  }

  @Override
  public GeneratedRanking<T, @Nullable Void> reversed() {
    return new ComparatorRanking<>(comparator, !highest);
  }

  @Override
  public List<Class<?>> keyTypes() {
    return List.of();
  }

  @Override
  public String getRowType() {
    return "any type";
  }

  @Override
  public String describeKeyColumns() {
    return "";
  }

  @Override
  public String describeOrderColumns() {
    return "a comparator";
  }

  @Override
  public boolean hasMutableColumns() {
    return true;
  }

  @Override
  public boolean hasOpaqueOrder() {
    return true;
  }

  @Override
  public Map<String, Object> getFunctions() {
    return Map.of("comparator", comparator);
  }

  @Override
  public long computeScore(T row) {
    return 0;
  }

  @Override
  public boolean isScoreExact() {
    return false;
  }

  @Override
  public int compare(T a, T b) {
    return highest ? comparator.compare(b, a) : comparator.compare(a, b);
  }

  @Override
  public TopNSelector<T, @Nullable Void> createSelector(TopNSpec spec) {
    return new GenericKeySelector<>(this, spec);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ComparatorRanking<?> that
        && highest == that.highest
        && FunctionEquality.areEqual(comparator, that.comparator);
  }

  @Override
  public int hashCode() {
    return Boolean.hashCode(highest);
  }

  @Override
  public String toString() {
    return "Ranking.of(" + FunctionEquality.describe(comparator) + (highest ? ")" : ").reversed()");
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    functionDigest = FunctionDigests.compute(comparator);
    out.defaultWriteObject();
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    if (comparator == null) {
      throw new InvalidObjectException(
          "The stored ranking has no comparator, so the stream is corrupt");
    }
    FunctionDigests.validate(in, this, functionDigest, comparator);
  }
}
