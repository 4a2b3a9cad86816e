package dev.topn.spark.internal.execution;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import dev.topn.spark.internal.encoder.Conversion;
import dev.topn.spark.internal.encoder.ConvertingEncoders;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.jspecify.annotations.Nullable;
import scala.Tuple3;

/**
 * The stored form of an aggregator's buffer, which checkpoints hold and every later release must
 * read. Spark sees only its bytes, so the form itself detects a changed query.
 *
 * <p>Formats 1 and 2 are {@code struct<layout: int, rows: array<row>>}, where the layout is a hash
 * of the rows' schema. Format 3 has the complement of that hash, and a third field of {@link
 * Settings}. In an older buffer, that field overlays the array's header and is ignored.
 */
record AggregatorState<T>(RankingSpec<T> spec, int schemaHash)
    implements Conversion<Accumulator<T, @Nullable Object>, Tuple3<Integer, List<T>, Long>> {

  static <T> Encoder<Accumulator<T, @Nullable Object>> createEncoder(
      RankingSpec<T> spec, AgnosticEncoder<T> rowEncoder) {
    String schema = rowEncoder.schema().catalogString();
    return ConvertingEncoders.create(
        Accumulator.class,
        new AggregatorState<>(spec, schema.hashCode()),
        Encoders.tuple(
            ConvertingEncoders.create(Integer.class, new LayoutCheck(schema), Encoders.INT()),
            CatalystEncoders.createListEncoder(rowEncoder),
            Encoders.LONG()));
  }

  @Override
  public Tuple3<Integer, List<T>, Long> encode(Accumulator<T, @Nullable Object> buffer) {
    return new Tuple3<>(~schemaHash, buffer.rows(), getSettings().pack());
  }

  @Override
  public Accumulator<T, @Nullable Object> decode(Tuple3<Integer, List<T>, Long> stored) {
    if (stored._1() != schemaHash) {
      requireCompatible(Settings.unpack(stored._3()));
    }
    Accumulator<T, @Nullable Object> buffer = spec.createAccumulator();
    buffer.addAll(stored._2());
    return buffer;
  }

  private Settings getSettings() {
    int orderHash =
        31 * spec.ranking().describeOrderColumns().hashCode()
            + Boolean.hashCode(spec.ranking().isDistinct());
    return new Settings(
        spec.n(),
        Settings.TIES_BY_RETENTION.indexOf(spec.ties() == Ties.LAST ? Ties.FIRST : spec.ties()),
        spec.ranking().isHighest(),
        orderHash & Settings.ORDER_HASH_MASK);
  }

  /** A query may restart with settings that retain a subset of the stored rows. */
  private void requireCompatible(Settings stored) {
    Settings current = getSettings();
    if (current.orderHash() != stored.orderHash()) {
      throw createError(
          "another order or distinctBy than that of this query, " + spec.describeOrder());
    }
    if (current.isHighest() != stored.isHighest()) {
      throw createError("the reverse of this query's order, " + spec.describeOrder());
    }
    if (current.n() > stored.n()) {
      throw createError("n = %s, and this query has n = %s".formatted(stored.n(), current.n()));
    }
    if (current.tiesIndex() > stored.tiesIndex()) {
      throw createError("a tie rule that retains fewer rows than this query's " + spec.ties());
    }
  }

  private static IllegalStateException createError(String difference) {
    return new IllegalStateException(
        "The checkpoint was written with %s. It lacks rows that this query would retain. Restore the query, or start from a new checkpoint."
            .formatted(difference));
  }

  /** From the highest bit: 29 bits of the order's hash, the direction, 2 of the ties, and n. */
  private record Settings(int n, int tiesIndex, boolean isHighest, int orderHash) {
    static final int ORDER_HASH_MASK = (1 << 29) - 1;

    /** Each retains a superset of the rows of the one before. */
    static final List<Ties> TIES_BY_RETENTION = List.of(Ties.FIRST, Ties.RANK, Ties.DENSE_RANK);

    long pack() {
      return (long) (orderHash << 3 | (isHighest ? 4 : 0) | tiesIndex) << Integer.SIZE | n;
    }

    static Settings unpack(long packed) {
      int high = (int) (packed >>> Integer.SIZE);
      return new Settings((int) packed, high & 3, (high & 4) != 0, high >>> 3);
    }
  }

  /** Comes first in the state, so that it runs before any row is read. */
  private record LayoutCheck(String schema) implements Conversion<Integer, Integer> {
    @Override
    public Integer encode(Integer layout) {
      return layout;
    }

    @Override
    public Integer decode(Integer layout) {
      if (layout != schema.hashCode() && layout != ~schema.hashCode()) {
        throw new IllegalStateException(
            "The checkpoint holds rows with other columns than %s. Restore the row type, or start from a new checkpoint."
                .formatted(schema));
      }
      return layout;
    }
  }
}
