/** Key tables, which number keys in the order first seen, and the indexes behind them. */
@NullMarked
package dev.topn.runtime.internal.keys;

import org.jspecify.annotations.NullMarked;
