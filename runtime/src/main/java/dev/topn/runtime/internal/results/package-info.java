/** The maps and lists that calls return, and how they are filled from a table. */
@NullMarked
package dev.topn.runtime.internal.results;

import org.jspecify.annotations.NullMarked;
