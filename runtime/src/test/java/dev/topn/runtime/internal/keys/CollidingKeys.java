package dev.topn.runtime.internal.keys;

import java.util.concurrent.atomic.AtomicLong;

/** Keys whose hash code the test chooses. */
final class CollidingKeys {
  private CollidingKeys() {}

  /** Pairs of unequal keys compare as 0. */
  record Ordered(int value, int hash) implements Comparable<Ordered> {
    @Override
    public int compareTo(Ordered other) {
      return Integer.compare(value / 2, other.value / 2);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Ordered key && value == key.value;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  record Unordered(int value, int hash) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Unordered key && value == key.value;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  record Counting(int value, AtomicLong comparisonCount) implements Comparable<Counting> {
    @Override
    public int compareTo(Counting other) {
      comparisonCount.incrementAndGet();
      return Integer.compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Counting key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  /** Returns keys of three classes. The hash code of a long is the XOR of its halves. */
  static Object create(int value, int hash) {
    return switch (value % 3) {
      case 0 -> new Ordered(value, hash);
      case 1 -> new Unordered(value, hash);
      default -> (long) value << 32 | (value ^ hash);
    };
  }
}
