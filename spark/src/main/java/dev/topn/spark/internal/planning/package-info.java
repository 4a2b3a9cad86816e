/** Builds logical plans, and converts them to the physical operators. */
@NullMarked
package dev.topn.spark.internal.planning;

import org.jspecify.annotations.NullMarked;
