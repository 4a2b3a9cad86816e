package dev.topn.spark.internal.decoder;

import dev.topn.spark.internal.Invocations;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.TypeOf;
import org.apache.spark.sql.types.DataTypes;

/** Rejects a ranked column that has a collation, which SQL would compare by other rules. */
final class Collations {
  private static final Pattern COLLATED =
      Pattern.compile("(string|char\\(\\d+\\)) collate (?!UTF8_BINARY\\b)");

  private Collations() {}

  static void requireBinary(String column, String type) {
    if (COLLATED.matcher(type).find()) {
      throw new IllegalArgumentException(
          ("Column %s is %s, and a ranking compares strings as Java does. Rank by a column that is cast to"
                  + " a plain string, after lower() say, through a record that leaves this one out.")
              .formatted(column, type));
    }
  }

  /**
   * Adds the check of a column whose type is not resolved yet. The check is a constant, so the
   * optimizer runs it on the driver.
   */
  static Expression addDeferredCheck(String column, Expression deserializer) {
    Check check = new Check(column);
    Expression type = new TypeOf(UnresolvedAttribute.quoted(column));
    Expression isValid =
        Invocations.createCall(check, Predicate.class, "test", DataTypes.BooleanType, type);
    return Invocations.createCall(
        check, BiFunction.class, "apply", deserializer.dataType(), deserializer, isValid);
  }

  private record Check(String column)
      implements Predicate<Object>, BiFunction<Object, Object, Object>, Serializable {
    @Override
    public boolean test(Object type) {
      requireBinary(column, type.toString());
      return true;
    }

    @Override
    public Object apply(Object decoded, Object isValid) {
      return decoded;
    }
  }
}
