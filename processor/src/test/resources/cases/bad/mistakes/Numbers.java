package mistakes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

class Numbers {
  record NoOrder(@GroupBy String key) {} // NO_ORDER Numbers.NoOrder

  record Unnumbered(
      @OrderBy int first, // UNNUMBERED Numbers.Unnumbered.first
      @OrderBy int second) {}

  static class HalfNumbered {
    @OrderBy(1) int first;
    @OrderBy int second; // UNNUMBERED HalfNumbered.second
  }

  static class UnnumberedKey {
    @GroupBy int first; // UNNUMBERED UnnumberedKey.first
    @GroupBy int second;
    @OrderBy int value;
  }

  record Same(
      @OrderBy(1) int first,
      @OrderBy(1) int second) {} // SAME_NUMBER Same.second

  record Negative(@OrderBy(-1) int value) {} // NEGATIVE_NUMBER Negative.value

  static class Conflicting {
    @OrderBy int value;

    @OrderBy(reversed = true) int getValue() { return value; } // CONFLICTING_VALUES Conflicting.getValue
  }
}
