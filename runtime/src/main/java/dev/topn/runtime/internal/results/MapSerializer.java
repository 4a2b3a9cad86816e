package dev.topn.runtime.internal.results;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a map that we return through Kryo 4 or 5, whose own way is to call {@code put}. */
public final class MapSerializer extends Serializer<Map<?, ?>> {
  public MapSerializer(Kryo kryo) {
    KryoRecordSerializer.addIfMissing(kryo);
  }

  /** Registers the class that this serializes, which is not public. */
  public static void register(Kryo kryo) {
    kryo.register(ResultMap.class);
  }

  @Override
  public void write(Kryo kryo, Output output, Map<?, ?> map) {
    output.writeVarInt(map.size(), true);
    map.forEach((key, value) -> {
      kryo.writeClassAndObject(output, key);
      kryo.writeClassAndObject(output, value);
    });
  }

  @Override
  public Map<?, ?> read(Kryo kryo, Input input, Class<? extends Map<?, ?>> type) {
    return createMap(kryo, input.readVarInt(true), () -> kryo.readClassAndObject(input));
  }

  @Override
  public Map<?, ?> copy(Kryo kryo, Map<?, ?> original) {
    Iterator<?> keysAndValues =
        original.entrySet().stream()
            .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
            .iterator();
    return createMap(kryo, original.size(), () -> kryo.copy(keysAndValues.next()));
  }

  /** {@code elements} supplies keys and values alternately. */
  private static Map<?, ?> createMap(Kryo kryo, int size, Supplier<@Nullable Object> elements) {
    @Nullable Object[] values = new Object[size];
    KeyTable<@Nullable Object> keys = new ObjectKeys<>();
    Map<?, ?> map = new ResultMap<>(keys, new ResultList<>(values));
    kryo.reference(map);
    for (int group = 0; group < values.length; group++) {
      if (keys.intern(elements.get()) != group) {
        throw new KryoException(
            "Two keys of a stored result are now equal, so a group would be lost");
      }
      values[group] = elements.get();
    }
    return map;
  }
}
