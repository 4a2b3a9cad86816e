package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.TreeNodes;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.DataTypes;
import scala.collection.immutable.Seq;

/**
 * The columns that the partial phase appends for the final one. Both are {@code long}s.
 *
 * <p>The position restores input order among a group's tied rows, in whatever order shuffle blocks
 * arrive. It counts within a group and not within the input, so that an input recomputed in another
 * order gives the same shuffle checksum.
 *
 * <p>The hash is present only if Spark cannot partition by the key's own columns.
 *
 * @param firstOrdinal the position's ordinal
 */
public record ShuffleColumns(int firstOrdinal, int count) implements Serializable {
  /** The layout of {@code monotonically_increasing_id}. */
  private static final int PARTITION_SHIFT = 33;

  public static Seq<Attribute> createAttributes(boolean hasHash) {
    Attribute position = TreeNodes.createAttribute("topn_position", DataTypes.LongType);
    Attribute hash = TreeNodes.createAttribute("topn_key_hash", DataTypes.LongType);
    return toSeq(hasHash ? List.of(position, hash) : List.of(position));
  }

  static long getFirstPosition(int partitionIndex) {
    return (long) partitionIndex << PARTITION_SHIFT;
  }

  boolean hasPosition() {
    return count > 0;
  }

  boolean hasHash() {
    return count > 1;
  }

  long getPosition(UnsafeRow row) {
    return row.getLong(firstOrdinal);
  }

  void write(UnsafeRow row, long position, long hash) {
    if (hasPosition()) {
      row.setLong(firstOrdinal, position);
    }
    if (hasHash()) {
      row.setLong(firstOrdinal + 1, hash);
    }
  }
}
