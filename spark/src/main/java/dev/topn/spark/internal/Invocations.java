package dev.topn.spark.internal;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.ObjectType;

/** Creates expressions that call an object of this module. */
public final class Invocations {
  private Invocations() {}

  /**
   * Returns a deterministic call, which the optimizer evaluates on the driver if its arguments are
   * constants. {@code type} is a JDK interface, since generated code can name only public types.
   */
  public static Expression createCall(
      Object target, Class<?> type, String method, DataType result, Expression... arguments) {
    boolean propagatesNull = false;
    boolean returnsNull = result instanceof ObjectType;
    boolean isDeterministic = true;
    return new Invoke(
        new Literal(target, new ObjectType(type)),
        method,
        result,
        toSeq(List.of(arguments)),
        toSeq(List.of()),
        propagatesNull,
        returnsNull,
        isDeterministic);
  }
}
