/** Times TopN beside its peers. Start at {@link Main}. */
@NullMarked
package dev.topn.benchmarks;

import org.jspecify.annotations.NullMarked;
