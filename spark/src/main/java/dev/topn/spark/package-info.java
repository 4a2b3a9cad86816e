/** Runs a generated ranking on Spark. Start at {@link SparkTopN} and {@link RecordEncoders}. */
@NullMarked
package dev.topn.spark;

import org.jspecify.annotations.NullMarked;
