package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

public record Course(@GroupBy String course, int year, @OrderBy long earnings) {}
