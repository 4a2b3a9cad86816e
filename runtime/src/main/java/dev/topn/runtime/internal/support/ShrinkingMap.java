package dev.topn.runtime.internal.support;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A linked hash map that gives its table back once most entries have gone, which the JDK's never
 * do.
 */
public final class ShrinkingMap<K extends @Nullable Object, V> {
  private static final int MIN_TO_SHRINK = 64;

  private Map<@Nullable K, V> map = new LinkedHashMap<>();
  private int peak;

  public @Nullable V get(@Nullable Object key) {
    return map.get(key);
  }

  public Collection<V> values() {
    return map.values();
  }

  public void put(@Nullable K key, V value) {
    map.put(key, value);
    peak = Math.max(peak, map.size());
  }

  public void remove(@Nullable Object key, V value) {
    if (!map.remove(key, value)) {
      // The key is an object that has been changed.
      map.values().remove(value);
    }
    if (peak >= MIN_TO_SHRINK && map.size() < peak / 4) {
      Map<@Nullable K, V> smaller = new LinkedHashMap<>(map);
      // Keys that were changed to be equal would lose an entry.
      map = smaller.size() == map.size() ? smaller : map;
      peak = map.size();
    }
  }
}
