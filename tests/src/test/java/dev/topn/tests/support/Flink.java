package dev.topn.tests.support;

import java.io.IOException;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.typeutils.GenericTypeInfo;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/** Kryo 5, as Flink sets it up for state of a class that it does not know. */
public final class Flink {
  private Flink() {}

  public static TypeSerializer<Object> createSerializer() {
    return new GenericTypeInfo<>(Object.class).createSerializer(new SerializerConfigImpl());
  }

  public static byte[] write(Object value) throws IOException {
    DataOutputSerializer bytes = new DataOutputSerializer(64);
    createSerializer().serialize(value, bytes);
    return bytes.getCopyOfBuffer();
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T read(byte[] bytes) throws IOException {
    return (T) createSerializer().deserialize(new DataInputDeserializer(bytes));
  }

  public static <T> T copy(T value) throws IOException {
    return read(write(value));
  }
}
