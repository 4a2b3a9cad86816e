package dev.topn.spark.internal.encoder;

/** Stores a char as a string of one, since Spark has no such type. */
record CharAsString(String column) implements Conversion<Character, String> {
  @Override
  public String encode(Character value) {
    return new LosslessCheck<String>(column).encode(value.toString());
  }

  @Override
  public Character decode(String text) {
    if (text.length() != 1) {
      throw new IllegalArgumentException(
          "Column %s holds \"%s\", which is not one char".formatted(column, text));
    }
    return text.charAt(0);
  }
}
