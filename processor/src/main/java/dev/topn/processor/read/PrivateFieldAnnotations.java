package dev.topn.processor.read;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Annotations on private fields that subclasses inherit. Gradle does not compile a project again
 * when only private members of another have changed. So a class's generated companion spells these
 * out, where Gradle does look, and a subclass that cannot count on that is rejected.
 */
public final class PrivateFieldAnnotations {
  private PrivateFieldAnnotations() {}

  /** Spells out a type's own. It is empty if there are none, or no subclasses. */
  public static String describe(TypeElement type) {
    return Members.findDeclared(type).stream()
        .filter(member -> isPrivateField(member) && !TypeContext.isFinal(type))
        .map(member -> member.getName() + ": " + member.kind() + member.settings().describe())
        .sorted()
        .collect(Collectors.joining("; "));
  }

  /** Reports the inherited ones whose owner fails the test, if Gradle is running the compiler. */
  public static List<ValidationError> findUntracked(
      TypeElement type, Predicate<TypeElement> isTracked, ProcessingEnvironment environment) {
    if (!environment.getClass().getName().startsWith("org.gradle.")) {
      return List.of();
    }
    TypeContext context = new TypeContext(type, environment);
    return Members.find(context, new Hierarchy(context)).stream()
        .filter(PrivateFieldAnnotations::isPrivateField)
        .map(Member::element)
        .filter(field -> !isTracked.test(TypeFacts.getOwner(field)))
        .map(field -> ValidationError.create(type, field, ErrorKind.UNTRACKED_FIELD))
        .toList();
  }

  private static boolean isPrivateField(Member member) {
    return member.isField() && member.element().getModifiers().contains(Modifier.PRIVATE);
  }
}
