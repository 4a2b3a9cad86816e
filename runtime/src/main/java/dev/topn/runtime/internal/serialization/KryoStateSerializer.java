package dev.topn.runtime.internal.serialization;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.results.KryoRecordSerializer;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link RestorableState} through Kryo 4 or 5, which finds a subclass by an annotation. The
 * rows go through Kryo, and the ranking through Java serialization, which knows how to store a
 * lambda.
 */
public abstract class KryoStateSerializer<T, K extends @Nullable Object, S> extends Serializer<S> {
  private static final int FORMAT = 2;

  private final JavaSerializer java = new JavaSerializer();

  protected KryoStateSerializer(Kryo kryo) {
    KryoRecordSerializer.addIfMissing(kryo);
  }

  protected abstract RestorableState<T, K, ?> createEmpty();

  @SuppressWarnings("unchecked") // Only such a class names this serializer.
  @Override
  public void write(Kryo kryo, Output output, S source) {
    StateSnapshot<T, K> snapshot = ((RestorableState<T, K, ?>) source).takeSnapshot();
    output.writeInt(FORMAT);
    kryo.writeObject(output, snapshot.ranking(), java);
    output.writeInt(snapshot.n());
    output.writeString(snapshot.ties().name());
    output.writeString(snapshot.keyColumns());
    output.writeString(snapshot.orderColumns());
    List<Integer> sizes = Objects.requireNonNull(snapshot.groupSizes());
    output.writeVarInt(sizes.size(), true);
    sizes.forEach(size -> output.writeVarInt(size, true));
    snapshot.rows().forEach(row -> kryo.writeClassAndObject(output, row));
  }

  @SuppressWarnings("unchecked") // The types are those written above.
  @Override
  public S read(Kryo kryo, Input input, Class<? extends S> type) {
    RestorableState<T, K, ?> target = createEmpty();
    kryo.reference(target);
    int format = input.readInt();
    if (format != FORMAT) {
      throw new KryoException("This state has format " + format + ". Upgrade topn-runtime.");
    }
    RankingDefinition<T, K> ranking = kryo.readObject(input, RankingDefinition.class, java);
    int n = input.readInt();
    Ties ties = Ties.valueOf(input.readString());
    String keyColumns = input.readString();
    String orderColumns = input.readString();
    List<Integer> sizes = new ArrayList<>();
    for (int groups = input.readVarInt(true); groups > 0; groups--) {
      sizes.add(input.readVarInt(true));
    }
    List<T> rows = new ArrayList<>();
    StateSnapshot<T, K> snapshot =
        new StateSnapshot<>(ranking, n, ties, rows, sizes, keyColumns, orderColumns);
    snapshot.requireSameColumns(
        target instanceof Leaderboard<?, ?, ?> ? "leaderboard" : "accumulator");
    for (int left = sizes.stream().mapToInt(size -> size).sum(); left > 0; left--) {
      rows.add((T) kryo.readClassAndObject(input));
    }
    target.setSnapshot(snapshot);
    // Deeper in a graph, the rows may refer to objects that are not whole yet.
    if (kryo.getDepth() == 1) {
      target.getState();
    }
    return (S) target;
  }

  /**
   * The copy is rebuilt when first used, since its rows may refer to objects still being copied.
   */
  @SuppressWarnings("unchecked") // Only such a class names this serializer.
  @Override
  public S copy(Kryo kryo, S original) {
    StateSnapshot<T, K> snapshot = ((RestorableState<T, K, ?>) original).takeSnapshot();
    RestorableState<T, K, ?> copy = createEmpty();
    kryo.reference(copy);
    copy.setSnapshot(snapshot.withRows(snapshot.rows().stream().map(kryo::copy).toList()));
    return (S) copy;
  }
}
