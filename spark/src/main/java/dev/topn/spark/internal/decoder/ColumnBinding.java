package dev.topn.spark.internal.decoder;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.TreeNodes;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.analysis.SimpleAnalyzer$;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.NewInstance;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * How a ranking reads the columns of an input.
 *
 * @param decoder reads a row that has only the ranked columns
 * @param rankedOrdinals the input's ordinals of those columns
 * @param keyOrdinals the ordinals of the key's parts whose column equality is their {@code equals}
 */
public record ColumnBinding<T>(
    RowDecoder<T> decoder, List<Integer> rankedOrdinals, List<Integer> keyOrdinals) {

  /**
   * Resolves the encoder against the schema, with the active session's settings.
   *
   * @throws IllegalArgumentException if the ranking would not see the columns' values
   */
  public static <T> ColumnBinding<T> create(
      Encoder<T> encoder, StructType schema, RankingDefinition<?, ?> ranking) {
    Expression deserializer =
        CatalystEncoders.toExpressionEncoder(encoder)
            .resolveAndBind(TreeNodes.toAttributes(schema), SimpleAnalyzer$.MODULE$)
            .deserializer();
    RankedMembers members = RankedMembers.find(encoder, ranking);
    Class<?> type = encoder.clsTag().runtimeClass();
    Expression pruned = pruneComponents(deserializer, type, members);
    List<Integer> ordinals =
        TreeNodes.flatten(pruned)
            .filter(BoundReference.class::isInstance)
            .map(column -> ((BoundReference) column).ordinal())
            .distinct()
            .toList();
    for (int ordinal : ordinals) {
      StructField column = schema.fields()[ordinal];
      if (members.includes(column.name())) {
        Collations.requireBinary(column.name(), column.dataType().catalogString());
      }
    }
    return new ColumnBinding<>(
        new RowDecoder<>(type, Utf8Strings.replaceDecoding(renumberColumns(pruned, ordinals))),
        ordinals,
        KeyColumns.findOrdinals(encoder, schema, ordinals, ranking));
  }

  /** Where a record only stores its arguments, passes null or 0 for the unranked components. */
  private static Expression pruneComponents(
      Expression deserializer, Class<?> type, RankedMembers members) {
    if (!type.isRecord()
        || !(deserializer instanceof NewInstance)
        || !ClassBytecode.hasPlainConstructor(type)) {
      return deserializer;
    }
    List<Expression> arguments = new ArrayList<>(toList(deserializer.children()));
    RecordComponent[] components = type.getRecordComponents();
    for (int index = 0; index < components.length; index++) {
      if (!members.includes(components[index].getName())) {
        Object defaultValue = Array.get(Array.newInstance(components[index].getType(), 1), 0);
        arguments.set(index, new Literal(defaultValue, arguments.get(index).dataType()));
      }
    }
    return deserializer.withNewChildren(toSeq(arguments));
  }

  private static Expression renumberColumns(Expression expression, List<Integer> ordinals) {
    return TreeNodes.replaceColumns(
        expression,
        column ->
            new BoundReference(
                ordinals.indexOf(column.ordinal()), column.dataType(), column.nullable()));
  }
}
