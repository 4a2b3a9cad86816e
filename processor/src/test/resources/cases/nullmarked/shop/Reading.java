package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

public record Reading(@GroupBy int sensor, @OrderBy double value) {}
