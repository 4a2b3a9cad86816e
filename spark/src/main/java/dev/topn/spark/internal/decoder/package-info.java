/** Creates the objects that a ranking reads from Spark's rows, and validates their columns. */
@NullMarked
package dev.topn.spark.internal.decoder;

import org.jspecify.annotations.NullMarked;
