/** An immutable description of one ranking, free of the compiler's elements. */
@NullMarked
package dev.topn.processor.model;

import org.jspecify.annotations.NullMarked;
