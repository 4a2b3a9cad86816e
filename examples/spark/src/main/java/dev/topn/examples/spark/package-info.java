/** Runnable Spark examples, and the Spark benchmark. */
@NullMarked
package dev.topn.examples.spark;

import org.jspecify.annotations.NullMarked;
