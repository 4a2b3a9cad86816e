package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

interface Offer {
  @GroupBy long item();
  @OrderBy(name = "dearest") @OrderBy(name = "cheapest", reversed = true) int cents();
}
