package dev.topn.processor.read;

import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The type being read, what its generated class may touch, and the errors found so far. */
final class TypeContext {
  final TypeElement type;
  final Elements elements;
  final Types types;
  private final List<ValidationError> errors = new ArrayList<>();

  TypeContext(TypeElement type, ProcessingEnvironment environment) {
    this.type = type;
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
  }

  void report(Element subject, ErrorKind kind, Object... details) {
    errors.add(ValidationError.create(type, subject, kind, details));
  }

  List<ValidationError> getErrors() {
    return List.copyOf(errors);
  }

  String getPackageName(Element element) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  /** Describes the generated class's package, for messages. */
  String describePackage() {
    return getPackageName(type).isEmpty()
        ? "the default package"
        : "package " + getPackageName(type);
  }

  /** Whether an element's own modifiers let the generated class use it. */
  boolean canAccess(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        || (!element.getModifiers().contains(Modifier.PRIVATE)
            && getPackageName(element).equals(getPackageName(type)));
  }

  /** Returns a class in the type that the generated class cannot name, if there is one. */
  @Nullable TypeElement findInaccessibleClass(TypeMirror mirror) {
    return TypeFacts.findClasses(mirror).stream()
        .filter(used -> !canAccess(used))
        .findFirst()
        .orElse(null);
  }

  /** Returns whether the generated class can name the type, and reports it if not. */
  boolean requireVisible(Element subject, TypeMirror mirror) {
    TypeElement hidden = findInaccessibleClass(mirror);
    if (hidden != null) {
      boolean isSamePackage = getPackageName(hidden).equals(getPackageName(type));
      report(
          subject,
          ErrorKind.HIDDEN_TYPE,
          ValidationError.getName(hidden),
          describePackage(),
          isSamePackage ? "package-private or public" : "public");
    }
    return hidden == null;
  }

  /** Returns a member's type as the type being read has it, with type arguments filled in. */
  TypeMirror getMemberType(Element member) {
    return TypeFacts.getOwner(member).equals(type)
            || member.getModifiers().contains(Modifier.STATIC)
        ? member.asType()
        : types.asMemberOf((DeclaredType) type.asType(), member);
  }

  /** Returns a checked exception among those given, if there is one. */
  @Nullable TypeMirror findCheckedException(List<? extends TypeMirror> thrown) {
    for (TypeMirror exception : thrown) {
      if (!types.isSubtype(exception, getTypeElement(RuntimeException.class).asType())
          && !types.isSubtype(exception, getTypeElement(Error.class).asType())) {
        return exception;
      }
    }
    return null;
  }

  TypeElement getTypeElement(Class<?> jdkClass) {
    return elements.getTypeElement(jdkClass.getName());
  }

  /** Returns {@code Generic<? super argument>}. */
  DeclaredType createConsumerType(Class<?> generic, TypeMirror argument) {
    return types.getDeclaredType(getTypeElement(generic), types.getWildcardType(null, argument));
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static boolean isFinal(Element element) {
    return element.getModifiers().contains(Modifier.FINAL);
  }

  static boolean hasNoParameters(ExecutableElement method) {
    return method.getParameters().isEmpty();
  }
}
