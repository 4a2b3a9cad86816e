package dev.topn.processor.read;

import com.palantir.javapoet.ClassName;
import dev.topn.processor.model.OrderColumn;
import dev.topn.processor.model.OrderColumn.Natural;
import dev.topn.processor.model.OrderColumn.Score;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.chrono.ChronoZonedDateTime;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @OrderBy} members. */
final class OrderColumns {
  /** Follows the runtime's {@code Columns.compareAsSql}. */
  private static final List<Class<?>> UNLIKE_SQL =
      List.of(
          Double.class,
          Float.class,
          OffsetDateTime.class,
          OffsetTime.class,
          ChronoZonedDateTime.class,
          Date.class);

  private OrderColumns() {}

  /** Reports it unless the value can be ordered as its annotation says. */
  static void check(TypeContext context, Value value) {
    Member member = value.member();
    TypeMirror using = member.settings().using();
    if (using == null) {
      if (!isComparable(context, value.type())) {
        context.report(member.element(), ErrorKind.NOT_COMPARABLE, value.type());
      }
    } else if (!canCompare(context, using, value.type())) {
      context.report(member.element(), ErrorKind.WRONG_COMPARATOR, using, value.type());
    } else if (context.requireVisible(member.element(), using)
        && findConstructor(context, TypeFacts.getTypeElement(using)).isEmpty()) {
      context.report(member.element(), ErrorKind.UNUSABLE_COMPARATOR, using);
    }
  }

  static boolean canCompare(TypeContext context, TypeMirror comparator, TypeMirror type) {
    return comparator.getKind() == TypeKind.DECLARED
        && context.types.isAssignable(
            context.types.erasure(comparator),
            context.createConsumerType(Comparator.class, box(context, type)))
        && acceptsWhenRaw(context, TypeFacts.getTypeElement(comparator), box(context, type));
  }

  static OrderColumn read(TypeContext context, TypeMirror row, Value value) {
    AnnotationKind.Settings settings = value.member().settings();
    TypeMirror using = settings.using();
    boolean isPlainValue = Immutability.isPlainValue(value.type());

    return new OrderColumn(
        value.name(),
        value.access(),
        getNaturalOrder(context, value.type()),
        using == null ? getScoreKind(value.type()) : Score.NONE,
        Immutability.isImmutable(value.type()),
        Immutability.isFixed(row, value),
        using == null && isPlainValue && Immutability.isFixed(row, value),
        settings.reversed(),
        using == null ? null : ClassName.get(TypeFacts.getTypeElement(using)));
  }

  private static Natural getNaturalOrder(TypeContext context, TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return Natural.PRIMITIVE;
    }
    TypeMirror erasure = context.types.erasure(type);
    boolean mayBeUnlikeSql =
        UNLIKE_SQL.stream()
            .map(special -> context.types.erasure(context.getTypeElement(special).asType()))
            .anyMatch(special ->
                context.types.isSubtype(special, erasure)
                    || context.types.isSubtype(erasure, special));
    return mayBeUnlikeSql ? Natural.AS_SQL : Natural.COMPARE_TO;
  }

  static boolean isComparable(TypeContext context, TypeMirror type) {
    return type.getKind().isPrimitive()
        || context.types.isAssignable(type, context.createConsumerType(Comparable.class, type));
  }

  /** Whether comparing the value goes through a raw {@code Comparable} or {@code Comparator}. */
  static boolean comparesUnchecked(TypeContext context, Value value) {
    TypeMirror using = value.member().settings().using();
    TypeMirror type = using == null ? box(context, value.type()) : context.types.erasure(using);
    return TypeFacts.isRaw(type)
        || findSupertypes(context, type, using == null ? Comparable.class : Comparator.class)
            .anyMatch(TypeFacts::isRaw);
  }

  static Optional<ExecutableElement> findConstructor(TypeContext context, TypeElement comparator) {
    boolean needsOuterInstance =
        comparator.getNestingKind().isNested()
            && comparator.getKind() == ElementKind.CLASS
            && !TypeContext.isStatic(comparator);
    if (needsOuterInstance || comparator.getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.empty();
    }
    return ElementFilter.constructorsIn(comparator.getEnclosedElements()).stream()
        .filter(TypeContext::hasNoParameters)
        .filter(context::canAccess)
        .filter(constructor -> context.findCheckedException(constructor.getThrownTypes()) == null)
        .findFirst();
  }

  /** A generic comparator is used raw, which would accept anything: check against its bounds. */
  private static boolean acceptsWhenRaw(
      TypeContext context, TypeElement comparator, TypeMirror type) {
    return findSupertypes(context, comparator.asType(), Comparator.class)
        .flatMap(view -> view.getTypeArguments().stream())
        .allMatch(compared -> context.types.isAssignable(type, context.types.erasure(compared)));
  }

  /** Returns a generic interface with the arguments that a type gives it. */
  private static Stream<DeclaredType> findSupertypes(
      TypeContext context, TypeMirror type, Class<?> generic) {
    return TypeFacts.is(type, generic.getName())
        ? Stream.of((DeclaredType) type)
        : context.types.directSupertypes(type).stream()
            .flatMap(supertype -> findSupertypes(context, supertype, generic));
  }

  private static TypeMirror box(TypeContext context, TypeMirror type) {
    return type.getKind().isPrimitive()
        ? context.types.boxedClass((PrimitiveType) type).asType()
        : type;
  }

  /** Follows the overloads of the runtime's {@code Scores.of}. */
  private static Score getScoreKind(TypeMirror type) {
    if (type.getKind().isPrimitive() || KeyParts.isEnum(type)) {
      return Score.EXACT;
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return Score.NONE;
    }
    return switch (TypeFacts.getTypeElement(type).getQualifiedName().toString()) {
      case "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Float",
          "java.lang.Double",
          "java.time.LocalDate" ->
          Score.EXACT;
      case "java.lang.Long",
          "java.time.Instant",
          "java.time.Duration",
          "java.time.LocalDateTime",
          "java.time.OffsetDateTime",
          "java.time.ZonedDateTime",
          "java.math.BigDecimal" ->
          Score.INEXACT;
      case "java.lang.String" -> Score.PREFIX;
      default -> Score.NONE;
    };
  }
}
