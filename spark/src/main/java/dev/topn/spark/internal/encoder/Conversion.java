package dev.topn.spark.internal.encoder;

import java.io.Serializable;

/** Converts between a value and what a column stores for it. It never sees null. */
public interface Conversion<V, S> extends Serializable {
  S encode(V value);

  V decode(S stored);
}
