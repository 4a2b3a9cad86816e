/** Snapshots of state, their serializers, and the identity of stored functions. */
@NullMarked
package dev.topn.runtime.internal.serialization;

import org.jspecify.annotations.NullMarked;
