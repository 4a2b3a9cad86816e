package dev.topn.runtime.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.internal.support.Capacity;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HashSlotsTest {
  private static final int KEYS = 1 << 16;

  @Test
  void computeLength_maxGroups_hasCapacity() {
    assertThat(
            HashSlots.hasCapacity(
                HashSlots.computeLength(Capacity.MAX_GROUPS), Capacity.MAX_GROUPS))
        .isTrue();
  }

  /** At random, a half-full table puts a key half a slot from its initial slot on average. */
  @ParameterizedTest
  @ValueSource(ints = {0, 4, 8, 16, 24, 31, 32, 40, 48})
  void initialSlot_powerOfTwoStrides_doNotCluster(int shift) {
    new Random(1).longs(8).forEach(seed -> assertNoClusters(shift, seed));
  }

  private static void assertNoClusters(int shift, long seed) {
    boolean[] used = new boolean[2 * KEYS];
    long steps = 0;
    for (long key = 0; key < KEYS; key++) {
      int slot = HashSlots.getInitialSlot(key << shift, used.length, seed);
      for (; used[slot]; slot = HashSlots.getNextSlot(slot, used.length)) {
        steps++;
      }
      used[slot] = true;
    }
    assertThat(steps / (double) KEYS).as("seed %s", seed).isLessThan(2);
  }
}
