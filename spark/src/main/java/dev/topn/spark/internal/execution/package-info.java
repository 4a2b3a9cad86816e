/** The physical operators and the aggregator, and what their tasks run. */
@NullMarked
package dev.topn.spark.internal.execution;

import org.jspecify.annotations.NullMarked;
