package dev.topn.runtime.internal.keys;

/** Converts between a key and its code, the {@code long} that a table stores instead. */
public interface Codec<K> {
  boolean isKey(Object candidate);

  long encode(K key);

  K decode(long code);
}
