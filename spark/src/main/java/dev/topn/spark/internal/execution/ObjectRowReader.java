package dev.topn.spark.internal.execution;

import dev.topn.runtime.spi.ProbingTable;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import dev.topn.spark.internal.decoder.RowDecoder;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.jspecify.annotations.Nullable;

/** Reads a row by decoding an object for a user's ranking. */
public final class ObjectRowReader<T> extends RowReader {
  private final RankingSpec<T> spec;
  private final RankingDefinition<T, @Nullable Object> ranking;
  private final RowDecoder<T> decoder;
  private final boolean needsValue;

  ObjectRowReader(RankingSpec<T> spec, RowDecoder<T> decoder) {
    this.spec = spec;
    this.ranking = spec.ranking().withoutParallel();
    this.decoder = decoder;
    this.hasCode = ranking.getKeyCodec() != null;
    this.needsValue = !ranking.isScoreExact() || ranking.isDistinct();
  }

  @Override
  void readRow(InternalRow row) {
    read(decoder.evaluate(row));
  }

  @Override
  String generateRead(CodegenContext context, String reader) {
    ExprCode object = decoder.getExpression().genCode(context);
    return "%s\n%s.read(%s ? null : (Object) %s);"
        .formatted(object.code(), reader, object.isNull(), object.value());
  }

  @Override
  List<Expression> getExpressions() {
    return List.of(decoder.getExpression());
  }

  /** Takes the value of the decoder's expression. */
  public void read(Object object) {
    T decoded = ranking.checkRow(decoder.toObject(object));
    score = ranking.computeScore(decoded);
    if (hasCode) {
      code = ranking.encodeKey(decoded);
    } else {
      key = ranking.key(decoded);
    }
    if (needsValue) {
      value = decoded;
    }
  }

  @Override
  boolean comparesRows() {
    return false;
  }

  @Override
  ProbingTable<Candidate> createTable() {
    TopNSpec tableSpec = TopNSpec.createIncremental(spec.n(), spec.ties());
    Function<Candidate, @Nullable Object> readId = candidate -> ranking.readId(getValue(candidate));
    return new ProbingTable<>(
        ranking.isDistinct() ? tableSpec.distinctBy(readId) : tableSpec,
        (a, b) -> needsValue ? ranking.compare(getValue(a), getValue(b)) : 0,
        ranking.isScoreExact(),
        hasCode);
  }

  @SuppressWarnings("unchecked") // This reader decoded it.
  private T getValue(Candidate candidate) {
    return (T) Objects.requireNonNull(candidate.value);
  }

  /** A code is made of primitive values and enum ordinals, so it is portable as it is. */
  @SuppressWarnings("NullAway") // The ranking's key type is nullable.
  @Override
  long computeShuffleHash(@Nullable Object copiedKey) {
    return hasCode
        ? (Long) Objects.requireNonNull(copiedKey)
        : ShuffleHash.hashParts(ranking.keyParts(copiedKey));
  }
}
