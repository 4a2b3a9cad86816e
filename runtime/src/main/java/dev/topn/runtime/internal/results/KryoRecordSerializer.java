package dev.topn.runtime.internal.results;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;

/**
 * Serializes records in Kryo 4, which it otherwise fails on. Our keys and {@code Ranked} are
 * records, and so are most rows. A serializer that the user has set for a record still takes
 * precedence.
 */
public final class KryoRecordSerializer extends Serializer<Record> {
  private final Constructor<?> constructor;
  private final List<Method> accessors;

  public KryoRecordSerializer(Class<?> type) throws NoSuchMethodException {
    accessors = Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    constructor =
        type.getDeclaredConstructor(
            accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
    accessors.forEach(accessor -> accessor.setAccessible(true));
    constructor.setAccessible(true);
    // As in Kryo 5, a record is its own copy.
    setImmutable(true);
  }

  /** Does nothing if this Kryo knows records already. */
  public static void addIfMissing(Kryo kryo) {
    if (kryo.getDefaultSerializer(Probe.class) instanceof FieldSerializer) {
      kryo.addDefaultSerializer(Record.class, KryoRecordSerializer.class);
    }
  }

  private record Probe() {}

  @Override
  public void write(Kryo kryo, Output output, Record value) {
    try {
      for (Method accessor : accessors) {
        kryo.writeClassAndObject(output, accessor.invoke(value));
      }
    } catch (ReflectiveOperationException failure) {
      throw new KryoException(failure);
    }
  }

  @Override
  public Record read(Kryo kryo, Input input, Class<? extends Record> type) {
    try {
      return (Record)
          constructor.newInstance(
              accessors.stream().map(each -> kryo.readClassAndObject(input)).toArray());
    } catch (ReflectiveOperationException failure) {
      throw new KryoException(failure);
    }
  }
}
