package dev.topn.spark.internal.execution;

import dev.topn.runtime.spi.ProbingTable;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads the key and score of one row at a time. It is the only part of the operators that differs
 * between a user's ranking and a SQL query.
 */
public abstract class RowReader {
  /** Creates a reader for each task. */
  public interface Factory extends Supplier<RowReader>, Serializable {}

  /** Whether the current row's key is {@link #code}, and not {@link #key}. */
  boolean hasCode;

  long code;

  /** It may share a buffer with the input. */
  @Nullable Object key;

  /** Never greater for a worse row. */
  long score;

  /** What a candidate needs besides its row, if anything. */
  @Nullable Object value;

  /** Sets the fields from an input row. */
  abstract void readRow(InternalRow row);

  /** Returns code that does the same from the context's columns, by a call on {@code reader}. */
  abstract String generateRead(CodegenContext context, String reader);

  /** Returns the expressions that the generated code evaluates. */
  abstract List<Expression> getExpressions();

  /** Returns the current key in a form that outlives the input's buffer. */
  @Nullable Object copyKey() {
    return hasCode ? Long.valueOf(code) : key;
  }

  /** Whether the comparator reads a candidate's row, and not its value. */
  abstract boolean comparesRows();

  abstract ProbingTable<Candidate> createTable();

  /** Returns a hash of a key from {@link #copyKey} that is the same in every JVM. */
  long computeShuffleHash(@Nullable Object copiedKey) {
    return Objects.hashCode(copiedKey);
  }

  final int computeKeyHash() {
    return hasCode ? Long.hashCode(code) : Objects.hashCode(key);
  }
}
