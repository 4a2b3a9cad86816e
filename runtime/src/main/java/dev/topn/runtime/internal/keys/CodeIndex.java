package dev.topn.runtime.internal.keys;

/** Finds the group of a key's code. */
abstract sealed class CodeIndex permits DirectIndex, CompactCodeIndex, HashedIndex {
  /** Returns the code's group if one look finds it, and otherwise {@link KeyTable#UNKNOWN}. */
  abstract int peek(long code);

  /** Returns the code's group or {@link KeyTable#UNKNOWN}. */
  abstract int find(long code);

  /** Adds a new code, or returns false if this index has no capacity for it. */
  abstract boolean put(long code, int group);

  /** Returns a copy for reading, which may refer to this array of each group's code. */
  abstract CodeIndex createCompactCopy(long[] byGroup);
}
