package dev.topn.spark.internal.decoder;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.encoder.ComponentEncoders;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Matches a DataFrame's columns to a class's members, ignoring case and underscores. */
public final class ColumnMatcher {
  /** Each may be read as any that follows it. */
  private static final List<DataType> INTEGERS =
      List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

  private final Class<?> type;

  private ColumnMatcher(Class<?> type) {
    this.type = type;
  }

  /**
   * Binds a record or bean to the columns.
   *
   * @throws IllegalArgumentException if a member's column is missing, ambiguous or of another type
   */
  public static <T> ColumnBinding<T> bindColumns(
      Class<T> type, StructType columns, RankingDefinition<?, ?> ranking) {
    Encoder<T> encoder =
        type.isRecord()
            ? ExpressionEncoder.apply(ComponentEncoders.createRecordEncoder(type))
            : Encoders.bean(type);
    return ColumnBinding.create(
        encoder, new ColumnMatcher(type).renameFields(columns, encoder.schema(), ""), ranking);
  }

  /** Returns the columns, with each matched one renamed to its member. */
  private StructType renameFields(StructType columns, StructType members, String path) {
    StructField[] fields = columns.fields().clone();
    for (StructField member : members.fields()) {
      List<Integer> matches =
          IntStream.range(0, fields.length)
              .filter(index ->
                  normalizeName(columns.fields()[index].name())
                      .equals(normalizeName(member.name())))
              .boxed()
              .toList();
      String name = path + member.name();
      if (matches.size() == 1) {
        StructField column = columns.fields()[matches.get(0)];
        fields[matches.get(0)] =
            DataTypes.createStructField(
                member.name(),
                renameNestedFields(column.dataType(), member.dataType(), name),
                column.nullable());
      } else if (!matches.isEmpty()) {
        throw createError(
            name,
            "matches the columns %s. Rename or drop all but one"
                .formatted(matches.stream().map(index -> columns.fields()[index].name()).toList()));
      } else if (!path.isEmpty() || !BeanProperties.isReadOnly(type, name)) {
        throw createError(name, "matches none of the columns " + List.of(columns.fieldNames()));
      }
    }
    return new StructType(fields);
  }

  private DataType renameNestedFields(DataType column, DataType member, String name) {
    if (column instanceof StructType from && member instanceof StructType to) {
      return renameFields(from, to, name + ".");
    }
    if (column instanceof ArrayType from && member instanceof ArrayType to) {
      return new ArrayType(
          renameNestedFields(from.elementType(), to.elementType(), name), from.containsNull());
    }
    if (column instanceof MapType from && member instanceof MapType to) {
      return new MapType(
          renameNestedFields(from.keyType(), to.keyType(), name),
          renameNestedFields(from.valueType(), to.valueType(), name),
          from.valueContainsNull());
    }
    if (!preservesValues(column, member)) {
      throw createError(
          name,
          "takes %s, but its column is %s. Change the member's type, or cast the column"
              .formatted(member.simpleString(), column.simpleString()));
    }
    return column;
  }

  /** Spark would also read a number as a string or a float, and so order or round it. */
  static boolean preservesValues(DataType column, DataType member) {
    int width = INTEGERS.indexOf(column);
    if (member.equals(DataTypes.DoubleType) && column.equals(DataTypes.FloatType)) {
      return true;
    }
    if (width >= 0) {
      return INTEGERS.indexOf(member) >= width
          || member instanceof DecimalType
          || (member.equals(DataTypes.DoubleType) && !column.equals(DataTypes.LongType));
    }
    return column instanceof NullType
        || column.getClass().equals(member.getClass())
        || (column instanceof StringType && member instanceof StringType);
  }

  private static String normalizeName(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  private IllegalArgumentException createError(String member, String cause) {
    return new IllegalArgumentException("%s.%s %s.".formatted(type.getName(), member, cause));
  }
}
