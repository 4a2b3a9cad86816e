package dev.topn.processor.read;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** What the declarations prove about values that cannot change. */
final class Immutability {
  private static final Set<String> JDK_VALUES =
      Set.of(
          "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double",
          "java.lang.String",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.util.UUID");

  private Immutability() {}

  /** Whether the type is immutable, and its natural order takes any two values without failing. */
  static boolean isPlainValue(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return type.getKind().isPrimitive();
    }
    TypeElement named = TypeFacts.getTypeElement(type);
    String name = named.getQualifiedName().toString();
    return KeyParts.isEnum(type)
        || JDK_VALUES.contains(name)
        || (name.matches("java\\.time\\.\\w+") && TypeContext.isFinal(named));
  }

  /** Whether reading a member of one row always gives the same. */
  static boolean isFixed(TypeMirror row, Value value) {
    Member member = value.member();
    return isImmutable(row)
        || (member.isField() && TypeContext.isFinal(member.element()) && isImmutable(value.type()));
  }

  static boolean isImmutable(TypeMirror type) {
    return isImmutable(type, new HashSet<>());
  }

  private static boolean isImmutable(TypeMirror type, Set<TypeElement> records) {
    if (type.getKind() != TypeKind.DECLARED
        || TypeFacts.getTypeElement(type).getKind() != ElementKind.RECORD) {
      return isPlainValue(type);
    }
    return !records.add(TypeFacts.getTypeElement(type))
        || ElementFilter.fieldsIn(TypeFacts.getTypeElement(type).getEnclosedElements()).stream()
            .allMatch(field -> TypeContext.isStatic(field) || isImmutable(field.asType(), records));
  }
}
