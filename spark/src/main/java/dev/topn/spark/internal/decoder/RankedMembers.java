package dev.topn.spark.internal.decoder;

import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.spark.internal.encoder.CatalystEncoders;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a record or bean that can affect a ranking.
 *
 * @param names their names, or null if any property can
 */
record RankedMembers(@Nullable Set<String> names) {

  /**
   * Finds the ranked properties of the encoder's class.
   *
   * @throws IllegalArgumentException if Spark cannot set a ranked property of a bean
   */
  static RankedMembers find(Encoder<?> encoder, RankingDefinition<?, ?> ranking) {
    Class<?> type = encoder.clsTag().runtimeClass();
    if (CatalystEncoders.isBeanEncoder(encoder)) {
      RankedMembers members = find(ranking, member -> BeanProperties.findField(type, member));
      BeanProperties.requireSetters(type, members.names);
      return members;
    }
    return isRecordEncoder(encoder)
        ? find(ranking, member -> findPlainComponent(type, member))
        : new RankedMembers(null);
  }

  private static RankedMembers find(
      RankingDefinition<?, ?> ranking, Function<String, Optional<String>> findProperty) {
    List<Optional<String>> properties =
        ranking.getMembersRead().stream().map(findProperty).toList();
    return new RankedMembers(
        properties.isEmpty() || properties.contains(Optional.<String>empty())
            ? null
            : properties.stream().flatMap(Optional::stream).collect(Collectors.toSet()));
  }

  /** Whether the encoder has a column for each component, unlike a Kryo encoder of a record. */
  static boolean isRecordEncoder(Encoder<?> encoder) {
    return encoder.clsTag().runtimeClass().isRecord()
        && AgnosticEncoders.agnosticEncoderFor(encoder) instanceof AgnosticEncoders.ProductEncoder;
  }

  /** Returns the component that a member is, if its accessor only returns the field. */
  static Optional<String> findPlainComponent(Class<?> record, String member) {
    return Stream.of(record.getRecordComponents())
        .filter(component -> member.equals(component.getName() + "()"))
        .filter(component ->
            ClassBytecode.findFieldReturnedBy(component.getAccessor())
                .equals(Optional.of(component.getName())))
        .map(RecordComponent::getName)
        .findFirst();
  }

  boolean includes(String column) {
    return names == null || names.stream().anyMatch(column::equalsIgnoreCase);
  }
}
