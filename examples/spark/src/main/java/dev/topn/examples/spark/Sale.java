package dev.topn.examples.spark;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

/** A category's takings in one hour. */
public record Sale(@GroupBy int hour, String category, @OrderBy double total) {}
