package dev.topn.runtime.spi;

import dev.topn.runtime.internal.keys.KeyTable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What makes two keys, or two parts of a composite key, the same. */
public final class GroupKeys {
  private GroupKeys() {}

  /** Turns -0.0 into 0.0. */
  public static double canonicalize(double part) {
    return part + 0.0;
  }

  /** Turns -0.0 into 0.0. */
  public static float canonicalize(float part) {
    return part + 0.0f;
  }

  /** Turns a boxed -0.0 into 0.0, and returns anything else as it is. */
  public static <K extends @Nullable Object> K canonicalize(K part) {
    return KeyTable.canonicalize(part);
  }

  /** Returns the code of a key, as {@link GroupKeyCodec} decodes it. */
  public static long encode(double key) {
    return Double.doubleToLongBits(key);
  }

  /** Returns the code of a key, as {@link GroupKeyCodec} decodes it. */
  public static long encode(boolean key) {
    return key ? 1 : 0;
  }

  /** Returns the code of a key, as {@link GroupKeyCodec} decodes it. */
  @SuppressWarnings("EnumOrdinal") // Codes never leave the JVM.
  public static long encode(Enum<?> key) {
    return key.ordinal();
  }

  /** Appends a part's low bits to the code of a composite key. */
  public static long pack(long code, long part, int bits) {
    return code << bits | (part & ((1L << bits) - 1));
  }

  public static long pack(long code, boolean part, int bits) {
    return pack(code, encode(part), bits);
  }

  public static long pack(long code, @Nullable Enum<?> part, int bits) {
    return pack(code, part == null ? 0 : encode(part) + 1, bits);
  }

  /** Returns the enum part that {@link #pack} put in these bits. */
  @SuppressWarnings("NullAway") // It is null only where a row's part was.
  public static <E> E unpackConstant(E[] values, char bits) {
    return bits == 0 ? null : values[bits - 1];
  }

  public static boolean areEqual(long a, long b) {
    return a == b;
  }

  public static boolean areEqual(double a, double b) {
    return encode(a) == encode(b);
  }

  public static boolean areEqual(boolean a, boolean b) {
    return a == b;
  }

  public static boolean areEqual(@Nullable Object a, @Nullable Object b) {
    return Objects.equals(a, b);
  }

  /** Orders two parts of a composite key. */
  public static int compare(long a, long b) {
    return Long.compare(a, b);
  }

  public static int compare(double a, double b) {
    return Double.compare(a, b);
  }

  public static int compare(boolean a, boolean b) {
    return Boolean.compare(a, b);
  }

  /** Null sorts last. */
  public static <C extends Comparable<? super C>> int compareNatural(@Nullable C a, @Nullable C b) {
    return ColumnComparisons.compareNatural(a, b, false);
  }

  /** Folds a part into a hash. The usual {@code 31 * hash + part} collides on grids of ints. */
  public static int hash(int hash, long part) {
    return Long.hashCode((hash * 0x9E3779B97F4A7C15L + part) * 0xD6E8FEB86659FD93L);
  }

  public static int hash(int hash, double part) {
    return hash(hash, encode(part));
  }

  public static int hash(int hash, boolean part) {
    return hash(hash, encode(part));
  }

  /** Separates the common values that share a hash code of 0: null, 0 and the long -1. */
  public static int hash(int hash, @Nullable Object part) {
    return hash(
        hash,
        part == null
            ? Long.MIN_VALUE
            : part instanceof Long box ? box.longValue() : part.hashCode());
  }

  /** For a part that may be an enum or hold one. Testing that for any other would be slow. */
  public static int hashPortably(int hash, @Nullable Object part) {
    return hash(hash, computePortableHash(part));
  }

  /** An enum's own hash code differs between JVMs, and so does that of whatever holds one. */
  private static int computePortableHash(@Nullable Object part) {
    if (part instanceof String text) {
      return text.hashCode();
    }
    if (part instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    if (part instanceof Optional<?> optional) {
      return computePortableHash(optional.orElse(null));
    }
    return hashContents(part);
  }

  /** Only lists, sets and maps are known to be equal by their contents. */
  private static int hashContents(@Nullable Object part) {
    int hash = 0;
    switch (part) {
      case List<?> list -> {
        for (Object element : list) {
          hash = hashPortably(hash + 1, element);
        }
      }
      case Set<?> set -> {
        for (Object element : set) {
          hash += hashPortably(1, element);
        }
      }
      case Map<?, ?> map -> {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          hash += hashPortably(hashPortably(1, entry.getKey()), entry.getValue());
        }
      }
      case null, default -> hash = Objects.hashCode(part);
    }
    return hash;
  }

  /** Lists the parts of a composite key. */
  public static List<@Nullable Object> listParts(@Nullable Object... parts) {
    return Collections.unmodifiableList(Arrays.asList(parts));
  }
}
