package dev.topn.runtime.internal.keys;

import dev.topn.runtime.internal.support.Branchless;
import dev.topn.runtime.internal.support.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The table for primitive, boxed and enum keys. It holds each as a {@code long} code, so it keeps
 * no boxes. Whenever its index runs out of capacity, it chooses the kind that suits the codes so
 * far.
 */
public final class CodedKeys<K extends @Nullable Object> extends KeyTable<K> {
  /**
   * Replaces the group of a row that is known to be uncompetitive. It is less than {@link
   * #UNKNOWN}.
   */
  public static final int EXCLUDED = -2;

  private static final int MAX_UNCOMPACTED_KEYS = 1024;
  private static final int MERGE_PREFETCH_SIZE = 256;

  private final Codec<K> codec;

  /** Keeps the JIT from dropping loads that are made only to fill the cache. */
  long prefetchSum;

  private long[] codes = new long[Capacity.INITIAL_GROUPS];
  private CodeIndex index = new DirectIndex(7, 0);
  private int collisionCount;

  /** Null has no code, since a boxed long can take every value. */
  private int nullGroup = UNKNOWN;

  public CodedKeys(Codec<K> codec) {
    this.codec = codec;
  }

  public int peek(long code) {
    return index.peek(code);
  }

  public int find(long code) {
    return index.find(code);
  }

  public long getCode(int group) {
    return codes[group];
  }

  /** Returns the index, if codes are dense enough for a direct one. */
  public @Nullable DirectIndex getDirectIndex() {
    return index instanceof DirectIndex direct ? direct : null;
  }

  public long encode(K key) {
    return codec.encode(key);
  }

  /**
   * Finds the groups of many codes, or {@link #EXCLUDED} where the score is below a threshold that
   * was noted. Returns a sum of the loads that were made ahead.
   */
  public long findAll(long[] queries, long[] scores, int[] groups, int count) {
    if (index instanceof HashedIndex hashed) {
      return hashed.findAll(queries, scores, groups, count);
    }
    for (int i = 0; i < count; i++) {
      groups[i] = index.find(queries[i]);
    }
    return 0;
  }

  /**
   * Lists the indexes that {@link #findAll} did not set to {@link #EXCLUDED}, and returns their
   * count.
   */
  public static int listCandidates(int[] groups, int count, int[] indexes) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      indexes[left] = i;
      left += Branchless.isLess(EXCLUDED, groups[i]);
    }
    return left;
  }

  /** Caches the threshold of a known code's group, if the index stores thresholds. */
  public void recordThreshold(long code, long threshold) {
    if (index instanceof HashedIndex hashed) {
      hashed.recordThreshold(code, threshold);
    }
  }

  public int internCode(long code) {
    int group = index.find(code);
    if (group == UNKNOWN) {
      group = append(code);
      if (!index.put(code, group)) {
        growIndex(code, group);
      }
    } else if (index instanceof HashedIndex hashed
        && HashSlots.shouldRehash(hashed.length(), size, ++collisionCount)) {
      reindex(hashed.length() * 2);
    }
    return group;
  }

  private void growIndex(long code, int group) {
    int length = HashSlots.computeLength(size);
    if (index instanceof HashedIndex hashed && createDenseIndex(length) == null) {
      index = hashed.createGrownCopy(length);
      index.put(code, group);
    } else {
      reindex(length);
    }
  }

  @Override
  public int intern(@Nullable K key) {
    if (key != null) {
      return internCode(encode(key));
    }
    if (nullGroup == UNKNOWN) {
      nullGroup = append(0);
    }
    return nullGroup;
  }

  @Override
  public int internFrom(KeyTable<K> other, int group) {
    CodedKeys<K> coded = (CodedKeys<K>) other;
    if (group % MERGE_PREFETCH_SIZE == 0 && index instanceof HashedIndex hashed) {
      prefetchSum +=
          hashed.prefetch(coded.codes, group, Math.min(coded.size, group + MERGE_PREFETCH_SIZE));
    }
    return group == coded.nullGroup ? intern(null) : internCode(coded.codes[group]);
  }

  @SuppressWarnings("unchecked") // The codec has checked the type.
  @Override
  public int lookUp(@Nullable Object key) {
    if (key == null) {
      return nullGroup;
    }
    return codec.isKey(key) ? index.find(codec.encode((K) key)) : UNKNOWN;
  }

  @SuppressWarnings("NullAway") // There is a null group only where K admits null.
  @Override
  public K getKey(int group) {
    return group == nullGroup ? null : codec.decode(codes[group]);
  }

  @Override
  public void truncate(int groups) {
    size = groups;
    if (nullGroup >= groups) {
      nullGroup = UNKNOWN;
    }
    reindex(HashSlots.computeLength(size));
  }

  @Override
  public CodedKeys<K> copy() {
    CodedKeys<K> copy = new CodedKeys<>(codec);
    copy.codes = Arrays.copyOf(codes, size);
    copy.nullGroup = nullGroup;
    copy.size = size;
    copy.index = index.createCompactCopy(copy.codes);
    return copy;
  }

  @Override
  public KeyIndex<K> compactForResult() {
    return index instanceof HashedIndex && size > MAX_UNCOMPACTED_KEYS ? copy() : this;
  }

  private int append(long code) {
    if (size == codes.length) {
      codes = Arrays.copyOf(codes, Capacity.growGroupCapacity(size));
    }
    codes[size] = code;
    return size++;
  }

  /** Returns an empty direct index, if that would not be much longer than a hashed one. */
  private @Nullable DirectIndex createDenseIndex(int hashedLength) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int group = 0; group < size; group++) {
      if (group != nullGroup) {
        min = Math.min(min, codes[group]);
        max = Math.max(max, codes[group]);
      }
    }
    long span = max - min; // Negative if it overflows.
    boolean dense = span >= 0 && span < 2L * hashedLength;
    return dense ? new DirectIndex(min, (int) span) : null;
  }

  private void reindex(int hashedLength) {
    DirectIndex direct = createDenseIndex(hashedLength);
    index = direct != null ? direct : new HashedIndex(hashedLength);
    collisionCount = 0;
    for (int group = 0; group < size; group++) {
      if (group != nullGroup) {
        index.put(codes[group], group);
      }
    }
  }
}
