package dev.topn.processor.read;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Recognises a class to which another processor has copied our annotations, such as a record's
 * builder or {@code AutoValue_Foo}. A generated class with annotations of its own is no copy.
 */
public final class CopiedAnnotations {
  private CopiedAnnotations() {}

  /**
   * Whether each annotated member of a generated type is named after one of a type that it extends
   * or builds.
   *
   * @param isFromLaterRound whether the type appeared after the first round, as only generated ones
   *     do
   */
  public static boolean isCopy(
      TypeElement type, boolean isFromLaterRound, ProcessingEnvironment environment) {
    List<Element> enclosingTypes = Annotations.withEnclosingTypes(type).toList();
    if (!isFromLaterRound
        && enclosingTypes.stream()
            .flatMap(Annotations::getNames)
            .noneMatch(name -> name.endsWith("Generated"))) {
      return false;
    }
    Element top = enclosingTypes.get(enclosingTypes.size() - 1);
    List<Member> originals =
        findReferencedTypes(top)
            .filter(named -> named.getKind() == TypeKind.DECLARED)
            .map(TypeFacts::getTypeElement)
            .distinct()
            .flatMap(
                named -> new Hierarchy(new TypeContext(named, environment)).getLevels().stream())
            .filter(level -> Annotations.withEnclosingTypes(level).noneMatch(top::equals))
            .flatMap(level -> Members.findDeclared(level).stream())
            .toList();
    return Members.findDeclared(type).stream()
        .allMatch(
            member -> originals.stream().anyMatch(original -> isNamedAfter(member, original)));
  }

  /** Returns the supertypes of a type and of those within it, and what their methods return. */
  private static Stream<TypeMirror> findReferencedTypes(Element element) {
    if (element instanceof ExecutableElement method) {
      return Stream.of(method.getReturnType());
    }
    if (!(element instanceof TypeElement type)) {
      return Stream.empty();
    }
    return Stream.of(
            Stream.of(type.getSuperclass()),
            type.getInterfaces().stream(),
            type.getEnclosedElements().stream().flatMap(CopiedAnnotations::findReferencedTypes))
        .flatMap(types -> types);
  }

  /** Allows for {@code withName}, {@code setName} and the like. */
  private static boolean isNamedAfter(Member member, Member original) {
    return member.kind() == original.kind()
        && member
            .getName()
            .toLowerCase(Locale.ROOT)
            .contains(Getters.getPropertyName(original.getName()).toLowerCase(Locale.ROOT));
  }
}
