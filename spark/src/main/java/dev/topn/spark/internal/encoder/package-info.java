/** Encoders of records, and the checks that a stored value is unchanged. */
@NullMarked
package dev.topn.spark.internal.encoder;

import org.jspecify.annotations.NullMarked;
