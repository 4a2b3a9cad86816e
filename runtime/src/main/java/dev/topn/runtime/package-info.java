/** The types that generated {@code TopN} classes take and return. */
@NullMarked
package dev.topn.runtime;

import org.jspecify.annotations.NullMarked;
