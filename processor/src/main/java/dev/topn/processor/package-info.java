/** The annotation processor. It runs one way: read, model, write. */
@NullMarked
package dev.topn.processor;

import org.jspecify.annotations.NullMarked;
