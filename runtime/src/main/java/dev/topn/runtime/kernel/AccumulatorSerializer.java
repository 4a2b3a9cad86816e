package dev.topn.runtime.kernel;

import com.esotericsoftware.kryo.Kryo;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.internal.serialization.KryoStateSerializer;
import dev.topn.runtime.internal.serialization.RestorableState;
import org.jspecify.annotations.Nullable;

/** Takes an accumulator through Kryo. */
public final class AccumulatorSerializer<T, K extends @Nullable Object>
    extends KryoStateSerializer<T, K, Accumulator<T, K>> {
  public AccumulatorSerializer(Kryo kryo) {
    super(kryo);
  }

  /** Registers the class that this serializes, which is not public. */
  public static void register(Kryo kryo) {
    kryo.register(StoredAccumulator.class);
  }

  @Override
  protected RestorableState<T, K, ?> createEmpty() {
    return new StoredAccumulator<>();
  }
}
