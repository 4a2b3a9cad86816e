package dev.topn.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The type being read and its supertypes: classes from the nearest up, then interfaces. */
final class Hierarchy {
  private static final Pattern ENTITY =
      Pattern.compile("(jakarta|javax)\\.persistence\\.(Entity|MappedSuperclass)");

  private final TypeContext context;
  private final List<TypeElement> levels = new ArrayList<>();
  private boolean resolved = true;

  Hierarchy(TypeContext context) {
    this.context = context;
    TypeMirror current = context.type.asType();
    while (add(current)) {
      current = TypeFacts.getTypeElement(current).getSuperclass();
    }
    for (int next = 0; next < levels.size(); next++) {
      levels.get(next).getInterfaces().forEach(this::add);
    }
  }

  private boolean add(TypeMirror supertype) {
    resolved &= supertype.getKind() != TypeKind.ERROR;
    if (supertype.getKind() != TypeKind.DECLARED
        || levels.contains(TypeFacts.getTypeElement(supertype))) {
      return false;
    }
    levels.add(TypeFacts.getTypeElement(supertype));
    return true;
  }

  List<TypeElement> getLevels() {
    return levels;
  }

  /** Whether JPA may hand out a lazy proxy in place of a row. */
  boolean isEntity() {
    return levels.stream()
        .flatMap(Annotations::getNames)
        .anyMatch(name -> ENTITY.matcher(name).matches());
  }

  /** Whether every supertype exists. One that is still to be generated may have annotations. */
  boolean isResolved() {
    return resolved;
  }

  /** Returns a superclass with the type arguments that the type being read gives it. */
  TypeMirror asSuperclass(TypeElement superclass) {
    TypeMirror current = context.type.asType();
    while (!TypeFacts.getTypeElement(current).equals(superclass)) {
      current = context.types.directSupertypes(current).get(0);
    }
    return current;
  }

  /** Whether {@code row.member} is legal: a member that is not public stops at another package. */
  boolean canReach(Element member) {
    if (member.getModifiers().contains(Modifier.PUBLIC)
        || member.getModifiers().contains(Modifier.PROTECTED)) {
      return context.canAccess(member);
    }
    return context.canAccess(member)
        && levels.subList(0, levels.indexOf(TypeFacts.getOwner(member))).stream()
            .allMatch(level ->
                context.getPackageName(level).equals(context.getPackageName(context.type)));
  }

  /** Whether a subtype's method of the same name is this method, and not an unrelated one. */
  boolean canOverride(Element method) {
    return method.getModifiers().contains(Modifier.PROTECTED) || canReach(method);
  }

  /** Whether {@code row.name} could mean another field than this one. */
  boolean isShadowed(Element field) {
    TypeElement owner = TypeFacts.getOwner(field);
    return levels.stream()
        .filter(level -> !isSubtype(owner, level))
        .flatMap(level -> ElementFilter.fieldsIn(level.getEnclosedElements()).stream())
        .anyMatch(other -> other.getSimpleName().contentEquals(field.getSimpleName()));
  }

  boolean isSubtype(TypeElement sub, TypeElement sup) {
    return context.types.isSubtype(
        context.types.erasure(sub.asType()), context.types.erasure(sup.asType()));
  }

  /** Returns the declaration that {@code row.name()} resolves to, if there is one. */
  @Nullable ExecutableElement findMethod(String name) {
    ExecutableElement nearest = null;
    for (TypeElement level : levels) {
      for (ExecutableElement method : ElementFilter.methodsIn(level.getEnclosedElements())) {
        if (method.getSimpleName().contentEquals(name)
            && TypeContext.hasNoParameters(method)
            && !TypeContext.isStatic(method)
            && (nearest == null || supersedes(method, nearest))) {
          nearest = method;
        }
      }
    }
    return nearest;
  }

  private boolean supersedes(ExecutableElement method, ExecutableElement found) {
    if (TypeFacts.getOwner(method).getKind().isClass()) {
      return false;
    }
    TypeMirror type = getReturnType(method);
    TypeMirror foundType = getReturnType(found);
    return !found.getModifiers().contains(Modifier.PUBLIC)
        || isSubtype(TypeFacts.getOwner(method), TypeFacts.getOwner(found))
        || (context.types.isSubtype(type, foundType) && !context.types.isSameType(type, foundType));
  }

  TypeMirror getReturnType(ExecutableElement method) {
    return ((ExecutableType) context.getMemberType(method)).getReturnType();
  }
}
