package dev.topn.spark.internal.execution;

import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** A row that may be in its group's top n. */
final class Candidate {
  /** The decoded object, if the table needs it for comparisons or ids. */
  @Nullable Object value;

  UnsafeRow row;

  /** The row's index in its task's input. */
  long sequence;

  /** The estimated heap size of this object and what it references. */
  long bytes;

  Candidate(UnsafeRow row) {
    this.row = row;
  }
}
