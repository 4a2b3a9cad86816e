/** Writes source from a model alone. */
@NullMarked
package dev.topn.processor.write;

import org.jspecify.annotations.NullMarked;
