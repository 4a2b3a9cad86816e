package dev.topn.spark.internal.encoder;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import scala.Option;

/** How a record's component is stored where Spark has no type for it. */
final class Conversions {
  private Conversions() {}

  record UuidAsString(String column) implements Conversion<UUID, String> {
    @Override
    public String encode(UUID value) {
      return value.toString();
    }

    @Override
    public UUID decode(String text) {
      try {
        return UUID.fromString(text);
      } catch (IllegalArgumentException malformed) {
        throw new IllegalArgumentException(
            "Column %s holds \"%s\", which is not a UUID".formatted(column, text), malformed);
      }
    }
  }

  /** Spark's own encoder would truncate a fraction. */
  record IntegerAsDecimal(String column) implements Conversion<BigInteger, BigDecimal> {
    @Override
    public BigDecimal encode(BigInteger value) {
      return new BigDecimal(new LosslessCheck<BigInteger>(column).encode(value));
    }

    @Override
    public BigInteger decode(BigDecimal decimal) {
      if (decimal.stripTrailingZeros().scale() > 0) {
        throw new IllegalArgumentException(
            "Column %s holds %s, which is not a whole number".formatted(column, decimal));
      }
      return decimal.toBigInteger();
    }
  }

  record CharsAsString(String column) implements Conversion<char[], String> {
    @Override
    public String encode(char[] value) {
      return new LosslessCheck<String>(column).encode(new String(value));
    }

    @Override
    public char[] decode(String text) {
      return text.toCharArray();
    }
  }

  record SetAsList<E>() implements Conversion<Set<E>, List<E>> {
    @Override
    public List<E> encode(Set<E> value) {
      return new ArrayList<>(value);
    }

    @Override
    public Set<E> decode(List<E> elements) {
      return new LinkedHashSet<>(elements);
    }
  }

  /** Only Scala's {@code Option} is made from a null column, rather than left null. */
  record OptionalAsOption<E>() implements Conversion<Optional<E>, Option<E>> {
    @Override
    public Option<E> encode(Optional<E> value) {
      return Option.apply(value.orElse(null));
    }

    @Override
    public Optional<E> decode(Option<E> option) {
      return option.isEmpty() ? Optional.empty() : Optional.of(option.get());
    }
  }
}
