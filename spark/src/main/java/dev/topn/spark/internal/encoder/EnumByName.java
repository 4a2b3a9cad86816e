package dev.topn.spark.internal.encoder;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Stores an enum as its name. Unlike Spark's own encoder, its error names the column. */
record EnumByName(String column, Map<String, Enum<?>> constants)
    implements Conversion<Enum<?>, String> {

  static EnumByName of(String column, Class<?> type) {
    return new EnumByName(
        column,
        Arrays.stream((Enum<?>[]) type.getEnumConstants())
            .collect(Collectors.toMap(Enum::name, constant -> constant)));
  }

  @Override
  public String encode(Enum<?> value) {
    return value.name();
  }

  @Override
  public Enum<?> decode(String name) {
    Enum<?> constant = constants.get(name);
    if (constant == null) {
      List<String> names = constants.keySet().stream().sorted().toList();
      throw new IllegalArgumentException(
          "Column %s holds \"%s\", which is none of %s".formatted(column, name, names));
    }
    return constant;
  }
}
