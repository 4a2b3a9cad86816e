package com.example;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

public record Rating(@GroupBy String product, @OrderBy int stars) {}
