package dev.topn.runtime.kernel;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.internal.execution.AccumulatorState;
import dev.topn.runtime.internal.results.Results;
import dev.topn.runtime.internal.serialization.FunctionEquality;
import dev.topn.runtime.internal.serialization.JavaSerialization;
import dev.topn.runtime.internal.serialization.RestorableState;
import dev.topn.runtime.internal.serialization.StateSnapshot;
import dev.topn.runtime.spi.RankingDefinition;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamField;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The accumulator that users hold. It lets threads share reading, and stores itself as {@link
 * StateSnapshot}.
 *
 * <p>Reading sorts groups and offers deferred rows, so readers are serialized by a lock. Adding
 * takes no lock.
 *
 * <p>Every later release must read this name.
 */
@DefaultSerializer(AccumulatorSerializer.class)
final class StoredAccumulator<T, K extends @Nullable Object>
    extends RestorableState<T, K, AccumulatorState<T, K>> implements Accumulator<T, K> {
  /** Format 1 was a record, and this is a record's number. */
  private static final long serialVersionUID = 0L;

  @SuppressWarnings("UnusedVariable") // Serialization reads it.
  private static final ObjectStreamField[] serialPersistentFields =
      JavaSerialization.createFields();

  /** For an instance that is being deserialized. */
  StoredAccumulator() {}

  StoredAccumulator(AccumulatorState<T, K> state) {
    super(state);
  }

  @Override
  public void add(T row) {
    getState().add(row);
  }

  @Override
  public void addAll(Iterable<? extends T> rows) {
    Objects.requireNonNull(rows, "rows must not be null").forEach(getState()::add);
  }

  @Override
  public void merge(Accumulator<T, K> later) {
    Objects.requireNonNull(later, "the accumulator to merge must not be null");
    if (!(later instanceof StoredAccumulator<T, K> that)) {
      throw new IllegalArgumentException(
          "Cannot merge a " + later.getClass().getName() + ": it did not come from a Ranking");
    }
    that.mergeInto(getState());
  }

  private synchronized void mergeInto(AccumulatorState<T, K> earlier) {
    AccumulatorState<T, K> later = getState();
    requireSameRanking(earlier.getRanking(), later.getRanking());
    requireSame("n", earlier.getSpec().n(), later.getSpec().n());
    requireSame("tie rule", earlier.getSpec().ties(), later.getSpec().ties());
    earlier.merge(later);
  }

  private static void requireSameRanking(
      RankingDefinition<?, ?> ranking, RankingDefinition<?, ?> other) {
    if (!ranking.equals(other) && ranking.toString().equals(other.toString())) {
      Map<String, Object> otherFunctions = other.getFunctions();
      ranking
          .getFunctions()
          .forEach((role, function) -> {
            if (!FunctionEquality.areEqual(function, otherFunctions.get(role))) {
              throw new IllegalArgumentException(
                  ("Cannot merge two accumulators of the ranking %s: each has a different %s. Two functions are equal"
                          + " only if they come from one lambda expression or method reference, with equal captured"
                          + " values. Create the ranking once, and share it.")
                      .formatted(ranking, role));
            }
          });
    }
    requireSame("ranking", ranking, other);
  }

  private static void requireSame(String subject, Object actual, Object other) {
    if (!actual.equals(other)) {
      throw new IllegalArgumentException(
          "Cannot merge an accumulator whose %s is %s into one whose %s is %s"
              .formatted(subject, other, subject, actual));
    }
  }

  @Override
  public synchronized List<T> get(K key) {
    return Results.copyGroup(getState().getResultView(), key);
  }

  @Override
  public synchronized Map<K, List<T>> result() {
    return getState().getResult();
  }

  @Override
  public synchronized List<T> rows() {
    return Results.copyList(StateSnapshot.flatten(getState().getSelector().getRowsToReplay()));
  }

  @Override
  protected synchronized StateSnapshot<T, K> takeSnapshot() {
    return StateSnapshot.of(getState());
  }

  @Override
  protected AccumulatorState<T, K> rebuild(StateSnapshot<T, K> snapshot) {
    return snapshot.rebuild();
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    JavaSerialization.write(this, out);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    JavaSerialization.read(this, in);
  }
}
