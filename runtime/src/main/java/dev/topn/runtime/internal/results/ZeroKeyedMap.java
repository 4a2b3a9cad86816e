package dev.topn.runtime.internal.results;

import dev.topn.runtime.internal.keys.KeyTable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of a result with the key 0.0, which -0.0 must go on finding. Stored results hold
 * this class's name.
 */
final class ZeroKeyedMap<K extends @Nullable Object, V extends @Nullable Object>
    extends LinkedHashMap<K, V> {
  private static final long serialVersionUID = 1L;

  ZeroKeyedMap(Map<K, V> result) {
    super(result);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return super.containsKey(canonicalize(key));
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return super.get(canonicalize(key));
  }

  @Override
  public V getOrDefault(@Nullable Object key, V otherwise) {
    return super.getOrDefault(canonicalize(key), otherwise);
  }

  private static @Nullable Object canonicalize(@Nullable Object key) {
    return key == null ? null : KeyTable.canonicalize(key);
  }
}
