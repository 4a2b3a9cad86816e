/** List calls that are partitioned by key, and the statistics that the planner uses for them. */
@NullMarked
package dev.topn.runtime.internal.parallel;

import org.jspecify.annotations.NullMarked;
