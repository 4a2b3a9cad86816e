package dev.topn.spark.internal.execution;

import dev.topn.runtime.Accumulator;
import dev.topn.spark.internal.TreeNodes;
import dev.topn.spark.internal.decoder.AggregateInputs;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import dev.topn.spark.internal.encoder.ConvertingEncoders;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.analysis.SimpleAnalyzer$;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateFunction;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.apache.spark.sql.execution.aggregate.TypedAggregateExpression;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Ranks the rows of each of Spark's groups. */
public final class TopNAggregator<T>
    extends Aggregator<T, Accumulator<T, @Nullable Object>, List<T>> {
  private static final long serialVersionUID = 1L;

  private final RankingSpec<T> spec;
  private final AgnosticEncoder<T> rowEncoder;
  private final Class<?> rowType;

  /** Present if ids must be read from rows as the buffer stores them. */
  private final @Nullable RoundTrip<T> roundTrip;

  private record RoundTrip<T>(
      ExpressionEncoder.Serializer<T> serializer, ExpressionEncoder.Deserializer<T> deserializer)
      implements Serializable {}

  private TopNAggregator(RankingSpec<T> ungrouped, Encoder<T> rowEncoder) {
    this.spec = ungrouped;
    this.rowEncoder = ConvertingEncoders.addLosslessChecks(rowEncoder, "");
    this.rowType = rowEncoder.clsTag().runtimeClass();
    // The buffer changes a decimal's scale, so a stored id would not equal one that is not stored
    // yet.
    boolean hasDecimal = rowEncoder.schema().existsRecursively(type -> type instanceof DecimalType);
    this.roundTrip =
        ungrouped.ranking().isDistinct() && hasDecimal ? createRoundTrip(this.rowEncoder) : null;
  }

  private static <T> RoundTrip<T> createRoundTrip(AgnosticEncoder<T> encoder) {
    ExpressionEncoder<T> bound =
        ExpressionEncoder.apply(encoder)
            .resolveAndBind(TreeNodes.toAttributes(encoder.schema()), SimpleAnalyzer$.MODULE$);
    return new RoundTrip<>(bound.createSerializer(), bound.createDeserializer());
  }

  /** The spec must be ungrouped, since the groups are Spark's. */
  public static <T> Aggregator<T, ?, List<T>> create(RankingSpec<T> spec, Encoder<T> encoder) {
    AggregateInputs.validate(encoder, spec.ranking());
    return new TopNAggregator<>(spec, encoder);
  }

  /** Returns the aggregate of a DataFrame's rows, with the encoder's columns matched by name. */
  public static <T> Column createColumn(RankingSpec<T> spec, Encoder<T> encoder) {
    TypedAggregateExpression aggregate =
        toExpression(create(spec, encoder))
            .withInputInfo(
                AggregateInputs.createDeserializer(encoder, spec.ranking()),
                encoder.clsTag().runtimeClass(),
                encoder.schema());
    return ExpressionUtils.column(((AggregateFunction) aggregate).toAggregateExpression());
  }

  private static <T, B, R> TypedAggregateExpression toExpression(Aggregator<T, B, R> aggregator) {
    return TypedAggregateExpression.apply(
        aggregator, aggregator.bufferEncoder(), aggregator.outputEncoder());
  }

  @Override
  public Accumulator<T, @Nullable Object> zero() {
    return spec.createAccumulator();
  }

  @Override
  public Accumulator<T, @Nullable Object> reduce(Accumulator<T, @Nullable Object> buffer, T row) {
    if (row instanceof Row && !rowType.isInstance(row)) {
      throw new IllegalArgumentException(
          "The aggregator takes the %s objects of groupByKey. After groupBy on a DataFrame, use SparkTopN.column."
              .formatted(rowType.getName()));
    }
    buffer.add(
        roundTrip == null
            ? row
            : roundTrip.deserializer().apply(roundTrip.serializer().apply(row)));
    return buffer;
  }

  @Override
  public Accumulator<T, @Nullable Object> merge(
      Accumulator<T, @Nullable Object> buffer, Accumulator<T, @Nullable Object> later) {
    buffer.merge(later);
    return buffer;
  }

  @Override
  public List<T> finish(Accumulator<T, @Nullable Object> buffer) {
    return getTopRows(buffer);
  }

  @SuppressWarnings("NullAway") // The one group's key is null.
  private static <T> List<T> getTopRows(Accumulator<T, @Nullable Object> buffer) {
    return buffer.get(null);
  }

  @Override
  public Encoder<Accumulator<T, @Nullable Object>> bufferEncoder() {
    return AggregatorState.createEncoder(spec, rowEncoder);
  }

  @Override
  public Encoder<List<T>> outputEncoder() {
    return CatalystEncoders.createListEncoder(rowEncoder);
  }
}
