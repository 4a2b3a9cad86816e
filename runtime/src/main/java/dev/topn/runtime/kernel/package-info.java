/** The implementations of the API, and the classes that stored data names. This is not API. */
@NullMarked
package dev.topn.runtime.kernel;

import org.jspecify.annotations.NullMarked;
