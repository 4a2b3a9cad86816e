package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.Codec;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Converts between a primitive or enum key and its code, the {@code long} that a table holds. */
public final class GroupKeyCodec<K> implements Codec<K> {
  public static final GroupKeyCodec<Boolean> BOOLEAN =
      new GroupKeyCodec<>(Boolean.class::isInstance, GroupKeys::encode, code -> code != 0);
  public static final GroupKeyCodec<Byte> BYTE =
      new GroupKeyCodec<>(Byte.class::isInstance, Byte::longValue, code -> (byte) code);
  public static final GroupKeyCodec<Short> SHORT =
      new GroupKeyCodec<>(Short.class::isInstance, Short::longValue, code -> (short) code);
  public static final GroupKeyCodec<Character> CHAR =
      new GroupKeyCodec<>(Character.class::isInstance, Character::charValue, code -> (char) code);
  public static final GroupKeyCodec<Integer> INT =
      new GroupKeyCodec<>(Integer.class::isInstance, Integer::longValue, code -> (int) code);
  public static final GroupKeyCodec<Long> LONG =
      new GroupKeyCodec<>(Long.class::isInstance, Long::longValue, code -> code);
  public static final GroupKeyCodec<Float> FLOAT =
      new GroupKeyCodec<>(
          Float.class::isInstance,
          GroupKeys::encode,
          code -> (float) Double.longBitsToDouble(code));
  public static final GroupKeyCodec<Double> DOUBLE =
      new GroupKeyCodec<>(Double.class::isInstance, GroupKeys::encode, Double::longBitsToDouble);

  private final Predicate<Object> isKey;
  private final ToLongFunction<K> encoder;
  private final LongFunction<K> decoder;

  private GroupKeyCodec(
      Predicate<Object> isKey, ToLongFunction<K> encoder, LongFunction<K> decoder) {
    this.isKey = isKey;
    this.encoder = encoder;
    this.decoder = decoder;
  }

  /** Returns the codec of a composite key whose parts fit in one code. */
  public static <K> GroupKeyCodec<K> ofParts(
      Class<K> key, ToLongFunction<K> encoder, LongFunction<K> decoder) {
    return new GroupKeyCodec<>(key::isInstance, encoder, decoder);
  }

  /** Returns the codec of an enum, given its {@code values()}. */
  public static <E extends Enum<E>> GroupKeyCodec<E> ofEnum(E[] values) {
    return new GroupKeyCodec<>(
        key ->
            key instanceof Enum<?> constant
                && GroupKeys.encode(constant) < values.length
                && constant.equals(values[(int) GroupKeys.encode(constant)]),
        GroupKeys::encode,
        code -> values[(int) code]);
  }

  @Override
  public boolean isKey(Object candidate) {
    return isKey.test(candidate);
  }

  @Override
  public long encode(K key) {
    return encoder.applyAsLong(key);
  }

  @Override
  public K decode(long code) {
    return decoder.apply(code);
  }
}
