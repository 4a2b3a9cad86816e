/** Times TopN beside Spark's own plans. */
@NullMarked
package dev.topn.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
