/** Mark a type with {@link GroupBy} and {@link OrderBy} to generate its {@code TopN} class. */
@NullMarked
package dev.topn.annotations;

import org.jspecify.annotations.NullMarked;
