package dev.topn.runtime.internal.keys;

import org.jspecify.annotations.Nullable;

/** All that a result needs of a key table. It writes nothing, so threads may share it. */
public interface KeyIndex<K extends @Nullable Object> {
  /** Returns the group of a canonical key, or {@link KeyTable#UNKNOWN}. */
  int lookUp(@Nullable Object key);

  K getKey(int group);

  /** Returns these keys, without what only a table in progress needs. */
  default KeyIndex<K> compactForResult() {
    return this;
  }

  /** Like {@link #lookUp}, for a key as a user gives it. */
  default int findGroup(@Nullable Object key) {
    return lookUp(key == null ? null : KeyTable.canonicalize(key));
  }
}
