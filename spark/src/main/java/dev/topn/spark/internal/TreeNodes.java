package dev.topn.spark.internal;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BindReferences;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.collection.immutable.Seq;

/** What Scala's compiler and library give Catalyst's own tree nodes. */
public final class TreeNodes {
  private TreeNodes() {}

  /** Compares as a case class does. Spark's cache and exchange reuse depend on this. */
  public static boolean areEqual(Product node, @Nullable Object other) {
    return other instanceof Product that
        && node.getClass().equals(that.getClass())
        && node.productIterator().sameElements(that.productIterator());
  }

  /** Replaces an expression's children with the function's results. */
  public static Expression mapChildren(Expression parent, UnaryOperator<Expression> function) {
    return parent.withNewChildren(toSeq(toList(parent.children()).stream().map(function).toList()));
  }

  /** Returns an expression and its descendants, in pre-order. */
  public static Stream<Expression> flatten(Expression root) {
    return Stream.concat(
        Stream.of(root), toList(root.children()).stream().flatMap(TreeNodes::flatten));
  }

  /** Replaces the attributes in expressions with ordinals of an input row. */
  public static <E extends Expression> List<E> bindReferences(
      List<E> expressions, Seq<Attribute> input) {
    return List.copyOf(
        toList(
            BindReferences.bindReferences(
                toSeq(expressions),
                org.apache.spark.sql.catalyst.expressions.package$.MODULE$.AttributeSeq(input))));
  }

  /** Creates an attribute that is never null. */
  public static Attribute createAttribute(String name, DataType type) {
    return DataTypeUtils.toAttribute(DataTypes.createStructField(name, type, false));
  }

  public static Seq<Attribute> toAttributes(StructType schema) {
    return toSeq(Stream.of(schema.fields()).<Attribute>map(DataTypeUtils::toAttribute).toList());
  }

  /** Replaces each bound column in an expression with the function's result. */
  public static Expression replaceColumns(
      Expression root, Function<BoundReference, Expression> function) {
    return root instanceof BoundReference column
        ? function.apply(column)
        : mapChildren(root, child -> replaceColumns(child, function));
  }
}
