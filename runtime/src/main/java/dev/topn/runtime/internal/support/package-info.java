/** Array, sorting and undo utilities that know nothing of rankings. */
@NullMarked
package dev.topn.runtime.internal.support;

import org.jspecify.annotations.NullMarked;
