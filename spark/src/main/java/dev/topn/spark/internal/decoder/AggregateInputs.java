package dev.topn.spark.internal.decoder;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.TreeNodes;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.analysis.UnresolvedDeserializer;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Validates and decodes the rows of an aggregate, whose columns Spark resolves later. */
public final class AggregateInputs {
  private AggregateInputs() {}

  /** Rejects a bean with a ranked property that Spark cannot set. */
  public static void validate(Encoder<?> encoder, RankingDefinition<?, ?> ranking) {
    RankedMembers.find(encoder, ranking);
  }

  /**
   * Returns an expression that reads a row as {@code as(encoder)} does. A user-defined function
   * would first cast each column to the encoder's type, and so round a decimal.
   */
  public static Expression createDeserializer(Encoder<?> encoder, RankingDefinition<?, ?> ranking) {
    Expression deserializer =
        Utf8Strings.replaceDecoding(CatalystEncoders.toExpressionEncoder(encoder).deserializer());
    List<String> rankedColumns =
        TreeNodes.flatten(deserializer)
            .filter(UnresolvedAttribute.class::isInstance)
            .map(column -> ((UnresolvedAttribute) column).nameParts().head())
            .distinct()
            .filter(RankedMembers.find(encoder, ranking)::includes)
            .toList();
    for (String column : rankedColumns) {
      deserializer = Collations.addDeferredCheck(column, deserializer);
    }
    return new UnresolvedDeserializer(deserializer, toSeq(List.of()));
  }
}
