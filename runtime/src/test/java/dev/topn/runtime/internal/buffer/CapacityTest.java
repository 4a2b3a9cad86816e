package dev.topn.runtime.internal.buffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.topn.runtime.internal.support.Capacity;
import org.junit.jupiter.api.Test;

class CapacityTest {
  @Test
  void growth_stopsAtStatedLimit() {
    int groups = 1;
    while (groups < Capacity.MAX_GROUPS) {
      int capacity = Capacity.growGroupCapacity(groups);
      assertThat(capacity).isGreaterThan(groups);
      groups = capacity;
    }
    assertThat(groups).isEqualTo(125_000_000);
    assertThatIllegalStateException()
        .isThrownBy(() -> Capacity.growGroupCapacity(125_000_000))
        .withMessageContaining("at most 125000000 groups");
  }

  @Test
  void maxGroups_widestBlocks_fitInOneArray() {
    // A block has a score for each row, and one word that orders them.
    assertThat(Capacity.MAX_GROUPS * (PackedSlots.MAX_ROWS + 1L))
        .isLessThanOrEqualTo(Integer.MAX_VALUE - 8);
  }

  @Test
  void checkRowCount_aboveLimit_throws() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Capacity.checkRowCount(Integer.MAX_VALUE))
        .withMessageContaining("at most 2000000000 rows");
  }
}
