/** Reads annotated elements into a model, and finds every error in them. */
@NullMarked
package dev.topn.processor.read;

import org.jspecify.annotations.NullMarked;
