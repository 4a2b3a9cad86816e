/** Helpers for calling Spark from Java. This and its subpackages are not API. */
@NullMarked
package dev.topn.spark.internal;

import org.jspecify.annotations.NullMarked;
