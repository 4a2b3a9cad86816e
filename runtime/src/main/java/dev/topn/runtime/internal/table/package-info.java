/** The one owner of a key table and its buffer, and so of batches, flushing and merges. */
@NullMarked
package dev.topn.runtime.internal.table;

import org.jspecify.annotations.NullMarked;
