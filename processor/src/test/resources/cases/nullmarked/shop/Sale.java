package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Sale(@GroupBy String shop, @GroupBy double rate,
    @OrderBy(1) int total, @OrderBy(value = 2, reversed = true) String category) {}
