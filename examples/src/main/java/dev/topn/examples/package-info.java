/** Runnable examples. */
@NullMarked
package dev.topn.examples;

import org.jspecify.annotations.NullMarked;
