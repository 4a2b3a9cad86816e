/** What generated code extends or calls. This is not API. */
@NullMarked
package dev.topn.runtime.spi;

import org.jspecify.annotations.NullMarked;
