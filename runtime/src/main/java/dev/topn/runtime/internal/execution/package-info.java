/** The choice of a strategy for each call, and the strategies that need no general table. */
@NullMarked
package dev.topn.runtime.internal.execution;

import org.jspecify.annotations.NullMarked;
