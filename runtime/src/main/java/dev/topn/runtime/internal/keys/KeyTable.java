package dev.topn.runtime.internal.keys;

import org.jspecify.annotations.Nullable;

/** Numbers keys from 0 in the order first seen. A group keeps its number for good. */
public abstract class KeyTable<K extends @Nullable Object> implements KeyIndex<K> {
  public static final int UNKNOWN = -1;

  int size;

  /** Turns a boxed -0.0 into 0.0, the key of its group, and returns anything else as it is. */
  @SuppressWarnings("unchecked") // Each box is replaced by one of its own final class.
  public static <K extends @Nullable Object> K canonicalize(K key) {
    if (key instanceof Double box && box.equals(-0.0)) {
      return (K) Double.valueOf(0.0);
    }
    if (key instanceof Float box && box.equals(-0.0f)) {
      return (K) Float.valueOf(0.0f);
    }
    return key;
  }

  public final int size() {
    return size;
  }

  /** Returns the key's group, which is new if the key is. Adds nothing if user code throws. */
  public abstract int intern(@Nullable K key);

  /** Like {@link #intern} for a key of another table of the same ranking. */
  public int internFrom(KeyTable<K> other, int group) {
    return intern(other.getKey(group));
  }

  /** Forgets all but the first {@code groups} keys. */
  public abstract void truncate(int groups);

  public abstract KeyTable<K> copy();
}
