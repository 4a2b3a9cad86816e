package dev.topn.processor.read;

import com.palantir.javapoet.TypeName;
import dev.topn.processor.model.KeyPart;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @GroupBy} members. */
final class KeyParts {
  /** The JVM allows 255 for a method, and the method handles of a record add a few of their own. */
  private static final int MAX_PARAMETER_SLOTS = 250;

  private static final Set<String> CONTAINERS =
      Set.of("java.util.List", "java.util.Set", "java.util.Map", "java.util.Optional");

  private KeyParts() {}

  /** Reports a key whose generated record could not be compiled or loaded. */
  static void checkSize(TypeContext context, List<Value> parts) {
    int slotCount =
        parts.stream()
            .map(part -> part.type().getKind())
            .mapToInt(kind -> kind == TypeKind.LONG || kind == TypeKind.DOUBLE ? 2 : 1)
            .sum();
    if (slotCount > MAX_PARAMETER_SLOTS) {
      context.report(context.type, ErrorKind.KEY_TOO_LARGE, slotCount, MAX_PARAMETER_SLOTS);
    }
  }

  /** Reports a type that cannot be a key. */
  static void check(TypeContext context, Member member, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      context.report(member.element(), ErrorKind.ARRAY_KEY);
    } else if (comparesArrayByIdentity(context, type, new HashSet<>())) {
      context.report(member.element(), ErrorKind.ARRAY_IN_KEY, type);
    }
  }

  /** Whether the type's {@code equals} is known to delegate to that of an array. */
  private static boolean comparesArrayByIdentity(
      TypeContext context, TypeMirror type, Set<TypeElement> enclosingRecords) {
    if (type.getKind() != TypeKind.DECLARED) {
      return type.getKind() == TypeKind.ARRAY;
    }
    TypeElement named = TypeFacts.getTypeElement(type);
    if (CONTAINERS.contains(named.getQualifiedName().toString())) {
      return ((DeclaredType) type)
          .getTypeArguments().stream()
              .anyMatch(argument -> comparesArrayByIdentity(context, argument, enclosingRecords));
    }
    return named.getKind() == ElementKind.RECORD
        && enclosingRecords.add(named)
        && !declaresEquals(named)
        && ElementFilter.fieldsIn(named.getEnclosedElements()).stream()
            .anyMatch(field ->
                !TypeContext.isStatic(field)
                    && comparesArrayByIdentity(
                        context,
                        context.types.asMemberOf((DeclaredType) type, field),
                        enclosingRecords));
  }

  /** In a class file, only its being final distinguishes the implicit method. */
  private static boolean declaresEquals(TypeElement record) {
    return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
        .filter(method ->
            method.getSimpleName().contentEquals("equals") && method.getParameters().size() == 1)
        .filter(method ->
            TypeFacts.is(method.getParameters().getFirst().asType(), Object.class.getName()))
        .anyMatch(method -> !TypeContext.isFinal(method));
  }

  static KeyPart read(TypeContext context, TypeNames names, Value value) {
    TypeMirror type = value.type();
    TypeMirror erasure = context.types.erasure(type);
    TypeName name = names.getName(type);
    return new KeyPart(
        value.name(),
        value.access(),
        name,
        names.getName(erasure).withoutAnnotations(),
        isEnum(type),
        mayHoldEnum(context, erasure),
        OrderColumns.isComparable(context, type) && !OrderColumns.comparesUnchecked(context, value),
        mayHoldFloatingPoint(context, erasure));
  }

  static boolean isEnum(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && TypeFacts.getTypeElement(type).getKind() == ElementKind.ENUM;
  }

  private static boolean mayHoldEnum(TypeContext context, TypeMirror erasure) {
    if (erasure.getKind() != TypeKind.DECLARED) {
      return false;
    }
    return TypeFacts.getTypeElement(erasure).getKind().isInterface()
        || Stream.of(Enum.class, Optional.class, Collection.class, Map.class)
            .map(container -> context.types.erasure(context.getTypeElement(container).asType()))
            .anyMatch(container ->
                context.types.isSubtype(erasure, container)
                    || context.types.isSubtype(container, erasure));
  }

  private static boolean mayHoldFloatingPoint(TypeContext context, TypeMirror erasure) {
    if (erasure.getKind().isPrimitive()) {
      return erasure.getKind() == TypeKind.DOUBLE || erasure.getKind() == TypeKind.FLOAT;
    }
    return context.types.isSubtype(context.getTypeElement(Double.class).asType(), erasure)
        || context.types.isSubtype(context.getTypeElement(Float.class).asType(), erasure);
  }
}
