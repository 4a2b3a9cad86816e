package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.Ties;
import dev.topn.runtime.spi.ProbingTable;
import dev.topn.runtime.spi.TopNSpec;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BitwiseXor;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.CollationKey;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NullsFirst$;
import org.apache.spark.sql.catalyst.expressions.RowOrdering;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.SortPrefix;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeProjection;
import org.apache.spark.sql.catalyst.optimizer.NormalizeFloatingNumbers$;
import org.apache.spark.sql.execution.SortPrefixUtils;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.util.collection.unsafe.sort.PrefixComparators.RadixSortSupport;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Reads a row by Catalyst expressions, with Spark's own normalization, sort prefix and ordering.
 * The key is the normalized expressions' bytes, or their code if there is one of fixed width.
 */
public final class CatalystRowReader extends RowReader {
  private final Definition definition;
  private final boolean isKeyFixedWidth;
  private @Nullable Comparator<InternalRow> ordering;
  private @Nullable UnsafeProjection keyProjection;
  private @Nullable UnsafeProjection scoreProjection;

  /** The expressions are bound to an input's ordinals. */
  private record Definition(
      List<Expression> key, Expression score, List<SortOrder> order, int limit, Ties ties)
      implements RowReader.Factory {
    @Override
    public RowReader get() {
      return new CatalystRowReader(this);
    }
  }

  private CatalystRowReader(Definition definition) {
    this.definition = definition;
    List<Expression> key = definition.key();
    this.isKeyFixedWidth =
        key.isEmpty() || (key.size() == 1 && UnsafeRow.isFixedLength(key.getFirst().dataType()));
  }

  static RowReader.Factory createFactory(
      List<Expression> key, List<SortOrder> order, int limit, Ties ties) {
    return new Definition(
        key.stream().map(CatalystRowReader::normalizeKey).toList(),
        createScore(order.getFirst()),
        order,
        limit,
        ties);
  }

  /** Equal bytes always mean equal keys. This gives equal keys the same bytes too. */
  private static Expression normalizeKey(Expression key) {
    return CollationKey.injectCollationKey(NormalizeFloatingNumbers$.MODULE$.normalize(key));
  }

  /** Maps the sort prefix to a signed number that is greatest for the row that sorts first. */
  private static Expression createScore(SortOrder order) {
    // SortPrefix would round a wide decimal in place, before generated code writes it to the row.
    Expression value =
        order.dataType() instanceof DecimalType decimal
                && decimal.precision() > Decimal.MAX_LONG_DIGITS()
            ? new Cast(order.child(), DataTypes.DoubleType, Option.empty())
            : order.child();
    SortOrder prefixOrder =
        new SortOrder(value, order.direction(), order.nullOrdering(), toSeq(List.of()));
    boolean isSigned =
        SortPrefixUtils.getPrefixComparator(prefixOrder) instanceof RadixSortSupport radix
            && radix.sortSigned();
    long mask = (isSigned ? 0 : Long.MIN_VALUE) ^ (order.isAscending() ? -1 : 0);
    long nullScore =
        order.nullOrdering().equals(NullsFirst$.MODULE$) ? Long.MAX_VALUE : Long.MIN_VALUE;
    Expression score =
        new BitwiseXor(new SortPrefix(prefixOrder), new Literal(mask, DataTypes.LongType));
    return new Coalesce(toSeq(List.of(score, new Literal(nullScore, DataTypes.LongType))));
  }

  @Override
  void readRow(InternalRow row) {
    if (keyProjection == null || scoreProjection == null) {
      keyProjection = UnsafeProjection.create(toSeq(definition.key()));
      scoreProjection = UnsafeProjection.create(definition.score());
    }
    read(keyProjection.apply(row), scoreProjection.apply(row).getLong(0));
  }

  @Override
  String generateRead(CodegenContext context, String reader) {
    ExprCode keyRow = GenerateUnsafeProjection.createCode(context, toSeq(definition.key()), false);
    ExprCode rowScore = definition.score().genCode(context);
    return "%s\n%s\n%s.read(%s, %s);"
        .formatted(keyRow.code(), rowScore.code(), reader, keyRow.value(), rowScore.value());
  }

  @Override
  List<Expression> getExpressions() {
    return Stream.concat(definition.key().stream(), Stream.of(definition.score())).toList();
  }

  /** Takes the values of the key and score expressions. */
  public void read(UnsafeRow keyRow, long rowScore) {
    score = rowScore;
    if (!isKeyFixedWidth) {
      key = keyRow;
    } else if (keyRow.numFields() == 0) {
      hasCode = true;
    } else {
      hasCode = !keyRow.isNullAt(0);
      code = keyRow.getLong(0);
    }
  }

  @Override
  @Nullable Object copyKey() {
    return key instanceof UnsafeRow keyRow ? keyRow.copy() : super.copyKey();
  }

  @Override
  boolean comparesRows() {
    return true;
  }

  @Override
  ProbingTable<Candidate> createTable() {
    if (ordering == null) {
      ordering = RowOrdering.create(toSeq(definition.order()), toSeq(List.of()));
    }
    Comparator<InternalRow> rowOrder = ordering;
    return new ProbingTable<>(
        TopNSpec.createIncremental(definition.limit(), definition.ties()),
        (a, b) -> rowOrder.compare(a.row, b.row),
        /* isScoreExact= */ false,
        isKeyFixedWidth);
  }
}
