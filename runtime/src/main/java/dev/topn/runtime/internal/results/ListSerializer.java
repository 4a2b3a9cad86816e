package dev.topn.runtime.internal.results;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a list that we return through Kryo 4 or 5, whose own way is to call {@code add}. */
public final class ListSerializer extends Serializer<List<?>> {
  public ListSerializer(Kryo kryo) {
    KryoRecordSerializer.addIfMissing(kryo);
  }

  /** Registers the class that this serializes, which is not public. */
  public static void register(Kryo kryo) {
    kryo.register(ResultList.class);
  }

  @Override
  public void write(Kryo kryo, Output output, List<?> list) {
    output.writeVarInt(list.size(), true);
    list.forEach(element -> kryo.writeClassAndObject(output, element));
  }

  @Override
  public List<?> read(Kryo kryo, Input input, Class<? extends List<?>> type) {
    @Nullable Object[] elements = new Object[input.readVarInt(true)];
    List<?> list = new ResultList<>(elements);
    kryo.reference(list);
    Arrays.setAll(elements, position -> kryo.readClassAndObject(input));
    return list;
  }

  @Override
  public List<?> copy(Kryo kryo, List<?> original) {
    @Nullable Object[] elements = new Object[original.size()];
    List<?> copy = new ResultList<>(elements);
    kryo.reference(copy);
    Arrays.setAll(elements, index -> kryo.copy(original.get(index)));
    return copy;
  }
}
