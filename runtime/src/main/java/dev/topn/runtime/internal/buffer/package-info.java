/** The top-N buffers, which retain each group's best rows. They know nothing of keys. */
@NullMarked
package dev.topn.runtime.internal.buffer;

import org.jspecify.annotations.NullMarked;
