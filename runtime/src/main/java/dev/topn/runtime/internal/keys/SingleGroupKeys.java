package dev.topn.runtime.internal.keys;

import org.jspecify.annotations.Nullable;

/** The table of a ranking without {@code @GroupBy}: at most one group, whose key is null. */
public final class SingleGroupKeys extends KeyTable<@Nullable Void> {
  /** Returns the index of a finished ranking without a key. */
  @SuppressWarnings("unchecked") // Without a key, K is Void.
  public static <K extends @Nullable Object> KeyIndex<K> createWithOneGroup() {
    SingleGroupKeys keys = new SingleGroupKeys();
    keys.size = 1;
    return (KeyIndex<K>) keys;
  }

  @Override
  public int lookUp(@Nullable Object key) {
    return key == null && size == 1 ? 0 : UNKNOWN;
  }

  @Override
  public int intern(@Nullable Void key) {
    size = 1;
    return 0;
  }

  @SuppressWarnings("NullAway") // It does not see that K is nullable here.
  @Override
  public @Nullable Void getKey(int group) {
    return null;
  }

  @Override
  public void truncate(int groups) {
    size = groups;
  }

  @Override
  public SingleGroupKeys copy() {
    SingleGroupKeys copy = new SingleGroupKeys();
    copy.size = size;
    return copy;
  }
}
