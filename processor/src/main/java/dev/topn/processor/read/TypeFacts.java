package dev.topn.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * Questions about a type that need no compiler service. They go by {@link TypeKind}, since one
 * class of a compiler may implement several mirror interfaces.
 */
final class TypeFacts {
  private TypeFacts() {}

  static TypeElement getOwner(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  static TypeElement getTypeElement(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  static boolean is(TypeMirror type, String qualifiedName) {
    return type.getKind() == TypeKind.DECLARED
        && getTypeElement(type).getQualifiedName().contentEquals(qualifiedName);
  }

  static boolean isResolved(TypeMirror type) {
    return findParts(type).stream().noneMatch(part -> part.getKind() == TypeKind.ERROR);
  }

  static boolean mayHaveSubtypes(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && !TypeContext.isFinal(getTypeElement(type))
        && (getTypeElement(type).getKind() == ElementKind.CLASS
            || getTypeElement(type).getKind().isInterface());
  }

  static boolean hasRawPart(TypeMirror type) {
    return findParts(type).stream().anyMatch(TypeFacts::isRaw);
  }

  static boolean isRaw(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && ((DeclaredType) type).getTypeArguments().isEmpty()
        && !getTypeElement(type).getTypeParameters().isEmpty();
  }

  /** Returns each class that is named in writing the type, enclosing classes too. */
  static List<TypeElement> findClasses(TypeMirror type) {
    List<TypeElement> classes = new ArrayList<>();
    for (TypeMirror part : findParts(type)) {
      if (part.getKind() == TypeKind.DECLARED) {
        for (Element current = getTypeElement(part); current instanceof TypeElement named; ) {
          classes.add(named);
          current = named.getEnclosingElement();
        }
      }
    }
    return classes;
  }

  /** Returns the type, its arguments, elements and bounds, and theirs in turn. */
  static List<TypeMirror> findParts(TypeMirror type) {
    List<TypeMirror> parts = new ArrayList<>();
    collect(type, parts, new HashSet<>());
    return parts;
  }

  private static void collect(
      @Nullable TypeMirror type, List<TypeMirror> parts, Set<Element> seenVariables) {
    if (type == null) {
      return;
    }
    parts.add(type);
    switch (type.getKind()) {
      case DECLARED -> {
        collect(((DeclaredType) type).getEnclosingType(), parts, seenVariables);
        for (TypeMirror argument : ((DeclaredType) type).getTypeArguments()) {
          collect(argument, parts, seenVariables);
        }
      }
      case ARRAY -> collect(((ArrayType) type).getComponentType(), parts, seenVariables);
      case WILDCARD -> {
        collect(((WildcardType) type).getExtendsBound(), parts, seenVariables);
        collect(((WildcardType) type).getSuperBound(), parts, seenVariables);
      }
      case TYPEVAR -> {
        if (((TypeVariable) type).asElement() instanceof TypeParameterElement variable
            && seenVariables.add(variable)) {
          variable.getBounds().forEach(bound -> collect(bound, parts, seenVariables));
        }
      }
      default -> {}
    }
  }
}
