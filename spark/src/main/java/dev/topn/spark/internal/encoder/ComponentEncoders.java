package dev.topn.spark.internal.encoder;

import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.types.DataTypes;

/** Chooses the encoder of each of a record's components. None checks what it stores. */
public final class ComponentEncoders {
  private static final Map<Class<?>, AgnosticEncoder<?>> BUILT_IN =
      Map.ofEntries(
          Map.entry(boolean.class, AgnosticEncoders.PrimitiveBooleanEncoder$.MODULE$),
          Map.entry(byte.class, AgnosticEncoders.PrimitiveByteEncoder$.MODULE$),
          Map.entry(short.class, AgnosticEncoders.PrimitiveShortEncoder$.MODULE$),
          Map.entry(int.class, AgnosticEncoders.PrimitiveIntEncoder$.MODULE$),
          Map.entry(long.class, AgnosticEncoders.PrimitiveLongEncoder$.MODULE$),
          Map.entry(float.class, AgnosticEncoders.PrimitiveFloatEncoder$.MODULE$),
          Map.entry(double.class, AgnosticEncoders.PrimitiveDoubleEncoder$.MODULE$),
          Map.entry(Boolean.class, AgnosticEncoders.BoxedBooleanEncoder$.MODULE$),
          Map.entry(Byte.class, AgnosticEncoders.BoxedByteEncoder$.MODULE$),
          Map.entry(Short.class, AgnosticEncoders.BoxedShortEncoder$.MODULE$),
          Map.entry(Integer.class, AgnosticEncoders.BoxedIntEncoder$.MODULE$),
          Map.entry(Long.class, AgnosticEncoders.BoxedLongEncoder$.MODULE$),
          Map.entry(Float.class, AgnosticEncoders.BoxedFloatEncoder$.MODULE$),
          Map.entry(Double.class, AgnosticEncoders.BoxedDoubleEncoder$.MODULE$),
          Map.entry(byte[].class, AgnosticEncoders.BinaryEncoder$.MODULE$),
          Map.entry(String.class, AgnosticEncoders.StringEncoder$.MODULE$),
          Map.entry(BigDecimal.class, AgnosticEncoders.DEFAULT_JAVA_DECIMAL_ENCODER()),
          Map.entry(LocalDate.class, AgnosticEncoders.STRICT_LOCAL_DATE_ENCODER()),
          Map.entry(Date.class, AgnosticEncoders.STRICT_DATE_ENCODER()),
          Map.entry(Instant.class, AgnosticEncoders.STRICT_INSTANT_ENCODER()),
          Map.entry(Timestamp.class, AgnosticEncoders.STRICT_TIMESTAMP_ENCODER()),
          Map.entry(LocalDateTime.class, AgnosticEncoders.LocalDateTimeEncoder$.MODULE$),
          Map.entry(Duration.class, AgnosticEncoders.DayTimeIntervalEncoder$.MODULE$),
          Map.entry(Period.class, AgnosticEncoders.YearMonthIntervalEncoder$.MODULE$));

  private ComponentEncoders() {}

  /** A value's component, enclosing records and column name. */
  private record Location(RecordComponent component, List<Class<?>> records, String column) {
    String describe(Type type) {
      return "%s.%s: its type %s"
          .formatted(
              component.getDeclaringRecord().getName(), component.getName(), type.getTypeName());
    }

    IllegalArgumentException createError(Type type, String reason) {
      return new IllegalArgumentException("Cannot encode " + describe(type) + " " + reason);
    }
  }

  @SuppressWarnings("unchecked") // It is created for this class.
  public static <T> AgnosticEncoder<T> createRecordEncoder(Class<T> type) {
    return (AgnosticEncoder<T>) createRecordEncoder(type, List.of(), "");
  }

  private static AgnosticEncoder<?> createRecordEncoder(
      Class<?> type, List<Class<?>> enclosing, String prefix) {
    List<Class<?>> records = new ArrayList<>(enclosing);
    records.add(type);
    Map<String, AgnosticEncoder<?>> components = new LinkedHashMap<>();
    for (RecordComponent component : type.getRecordComponents()) {
      Location location = new Location(component, records, prefix + component.getName());
      components.put(component.getName(), createTypeEncoder(component.getGenericType(), location));
    }
    return CatalystEncoders.createProductEncoder(type, components);
  }

  private static AgnosticEncoder<?> createTypeEncoder(Type type, Location location) {
    if (type instanceof Class<?> rawClass) {
      return createClassEncoder(rawClass, location);
    }
    if (type instanceof ParameterizedType generic) {
      Type raw = generic.getRawType();
      Type[] arguments = generic.getActualTypeArguments();
      if (raw.equals(Map.class)) {
        return CatalystEncoders.createMapEncoder(
            createTypeEncoder(arguments[0], location), createTypeEncoder(arguments[1], location));
      }
      if (raw.equals(List.class)) {
        return CatalystEncoders.createListEncoder(createTypeEncoder(arguments[0], location));
      }
      if (raw.equals(Set.class)) {
        return createSetEncoder(createTypeEncoder(arguments[0], location), location);
      }
      if (raw.equals(Optional.class)) {
        return createOptionalEncoder(createTypeEncoder(arguments[0], location), location);
      }
    }
    throw location.createError(type, "is not supported");
  }

  private static <E> AgnosticEncoder<?> createSetEncoder(
      AgnosticEncoder<E> element, Location location) {
    return ConvertingEncoders.create(
        Set.class,
        new Conversions.SetAsList<E>(),
        CatalystEncoders.createListEncoder(
            ConvertingEncoders.addLosslessChecks(element, location.column())));
  }

  private static <E> AgnosticEncoder<?> createOptionalEncoder(
      AgnosticEncoder<E> element, Location location) {
    return ConvertingEncoders.create(
        Optional.class,
        new Conversions.OptionalAsOption<E>(),
        new AgnosticEncoders.OptionEncoder<>(
            ConvertingEncoders.addLosslessChecks(element, location.column())));
  }

  private static AgnosticEncoder<?> createClassEncoder(Class<?> type, Location location) {
    AgnosticEncoder<?> builtIn = BUILT_IN.get(type);
    String column = location.column();
    if (builtIn != null) {
      return builtIn;
    }
    if (type == LocalTime.class) {
      return (AgnosticEncoder<?>) Encoders.LOCALTIME();
    }
    if (type == char.class || type == Character.class) {
      return createStringEncoder(type, new CharAsString(column));
    }
    if (type == char[].class) {
      return createStringEncoder(type, new Conversions.CharsAsString(column));
    }
    if (type == UUID.class) {
      return createStringEncoder(type, new Conversions.UuidAsString(column));
    }
    if (type == BigInteger.class) {
      return ConvertingEncoders.create(
          type,
          new Conversions.IntegerAsDecimal(column),
          new AgnosticEncoders.JavaDecimalEncoder(DataTypes.createDecimalType(38, 0), false));
    }
    if (type.isArray() && type.getComponentType().isPrimitive()) {
      return new AgnosticEncoders.ArrayEncoder<>(
          createClassEncoder(type.getComponentType(), location), false);
    }
    return createUserClassEncoder(type, location);
  }

  private static AgnosticEncoder<?> createUserClassEncoder(Class<?> type, Location location) {
    if (!type.isEnum() && !type.isRecord()) {
      throw location.createError(type, "is not supported");
    }
    if (!Modifier.isPublic(type.getModifiers())) {
      throw location.createError(type, "must be public, for the code that Spark generates");
    }
    if (location.records().contains(type)) {
      throw location.createError(type, "contains itself, which no schema can");
    }
    if (type.isRecord()) {
      return createRecordEncoder(type, location.records(), location.column() + ".");
    }
    return createStringEncoder(type, EnumByName.of(location.column(), type));
  }

  private static AgnosticEncoder<?> createStringEncoder(
      Class<?> type, Conversion<?, String> conversion) {
    return ConvertingEncoders.create(type, conversion, Encoders.STRING());
  }
}
