package dev.topn.spark.internal.decoder;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Finds the columns that Spark may partition and filter by in place of a ranking's key: those where
 * unequal values never become equal key parts.
 */
final class KeyColumns {
  /** Not {@code UUID}, which ignores case, nor the JDBC types, which rebase their calendar. */
  private static final Set<Class<?>> INJECTIVE_TYPES =
      Set.of(
          String.class,
          BigDecimal.class,
          BigInteger.class,
          Duration.class,
          Instant.class,
          LocalDate.class,
          LocalDateTime.class,
          LocalTime.class,
          Period.class);

  private KeyColumns() {}

  /** Returns the ordinal of each such column. It leaves out the key's other parts. */
  static List<Integer> findOrdinals(
      Encoder<?> encoder,
      StructType schema,
      List<Integer> rankedOrdinals,
      RankingDefinition<?, ?> ranking) {
    List<String> members = ranking.getKeyMembers();
    return IntStream.range(0, members.size())
        .filter(part -> isInjective(ranking.keyTypes().get(part)))
        .mapToObj(part -> findPlainProperty(encoder, members.get(part)))
        .flatMap(Optional::stream)
        .flatMap(name -> findColumn(encoder.schema().apply(name), schema, rankedOrdinals).stream())
        .toList();
  }

  private static boolean isInjective(Class<?> type) {
    boolean isPrimitiveOrBox = MethodType.methodType(type).unwrap().returnType().isPrimitive();
    return isPrimitiveOrBox || type.isEnum() || INJECTIVE_TYPES.contains(type);
  }

  /** Returns the property whose decoded value a member returns unchanged. */
  private static Optional<String> findPlainProperty(Encoder<?> encoder, String member) {
    Class<?> type = encoder.clsTag().runtimeClass();
    if (CatalystEncoders.isBeanEncoder(encoder)) {
      return BeanProperties.findPlainProperty(type, member);
    }
    return RankedMembers.isRecordEncoder(encoder) && ClassBytecode.hasPlainConstructor(type)
        ? RankedMembers.findPlainComponent(type, member)
        : Optional.empty();
  }

  private static Optional<Integer> findColumn(
      StructField property, StructType schema, List<Integer> rankedOrdinals) {
    List<Integer> matches =
        rankedOrdinals.stream()
            .filter(ordinal -> schema.fields()[ordinal].name().equalsIgnoreCase(property.name()))
            .toList();
    return matches.size() == 1
            && ColumnMatcher.preservesValues(
                schema.fields()[matches.getFirst()].dataType(), property.dataType())
        ? Optional.of(matches.getFirst())
        : Optional.empty();
  }
}
