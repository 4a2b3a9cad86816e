package dev.topn.runtime.internal.serialization;

import dev.topn.runtime.Ties;
import dev.topn.runtime.spi.RankingDefinition;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamField;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link RestorableState} through Java serialization. Every later release must read these
 * fields.
 */
public final class JavaSerialization {
  private JavaSerialization() {}

  /** Format 1 ends after {@code rows}, and format 2 after {@code orderColumns}. */
  public static ObjectStreamField[] createFields() {
    return new ObjectStreamField[] {
      new ObjectStreamField("ranking", Serializable.class),
      new ObjectStreamField("n", int.class),
      new ObjectStreamField("ties", Ties.class),
      new ObjectStreamField("rows", List.class),
      new ObjectStreamField("groupSizes", List.class),
      new ObjectStreamField("keyColumns", String.class),
      new ObjectStreamField("orderColumns", String.class),
      new ObjectStreamField("checksum", int.class)
    };
  }

  public static <T, K extends @Nullable Object> void write(
      RestorableState<T, K, ?> source, ObjectOutputStream out) throws IOException {
    StateSnapshot<T, K> snapshot;
    try {
      snapshot = source.takeSnapshot();
    } catch (StateSnapshot.SnapshotException failure) {
      throw new InvalidObjectException(failure.getMessage(), failure);
    }
    ObjectOutputStream.PutField fields = out.putFields();
    fields.put("ranking", snapshot.ranking());
    fields.put("n", snapshot.n());
    fields.put("ties", snapshot.ties());
    fields.put("rows", snapshot.rows());
    fields.put("groupSizes", snapshot.groupSizes());
    fields.put("keyColumns", snapshot.keyColumns());
    fields.put("orderColumns", snapshot.orderColumns());
    fields.put("checksum", snapshot.computeChecksum());
    out.writeFields();
  }

  public static <T, K extends @Nullable Object> void read(
      RestorableState<T, K, ?> target, ObjectInputStream in)
      throws IOException, ClassNotFoundException {
    try {
      target.setSnapshot(readRows(in.readFields()));
    } catch (RuntimeException failure) {
      throw createReadException(failure);
    }
    in.registerValidation(
        () -> {
          try {
            target.getState();
          } catch (RuntimeException failure) {
            throw createReadException(failure);
          }
        },
        0);
  }

  @SuppressWarnings("unchecked") // The stream's types are those written above.
  private static <T, K extends @Nullable Object> StateSnapshot<T, K> readRows(
      ObjectInputStream.GetField fields) throws IOException, ClassNotFoundException {
    StateSnapshot<T, K> snapshot =
        new StateSnapshot<>(
            (RankingDefinition<T, K>) readRequired(fields, "ranking"),
            fields.get("n", 0),
            (Ties) readRequired(fields, "ties"),
            (List<T>) readRequired(fields, "rows"),
            (List<Integer>) fields.get("groupSizes", null),
            (String) fields.get("keyColumns", null),
            (String) fields.get("orderColumns", null));
    if (!fields.defaulted("checksum") && fields.get("checksum", 0) != snapshot.computeChecksum()) {
      throw new InvalidObjectException(
          "The stored n, tie rule, row count or modifiers do not match their checksum, so the stream is corrupt");
    }
    return snapshot;
  }

  private static Object readRequired(ObjectInputStream.GetField fields, String name)
      throws IOException, ClassNotFoundException {
    Object value = fields.get(name, null);
    if (value == null) {
      throw new InvalidObjectException(
          "The stored state has no " + name + ", so the stream is corrupt");
    }
    return value;
  }

  private static InvalidObjectException createReadException(RuntimeException cause) {
    return new InvalidObjectException(
        cause instanceof StateSnapshot.SnapshotException
            ? cause.getMessage()
            : "Cannot rebuild the stored state: " + cause,
        cause);
  }
}
