package dev.topn.processor.read;

import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** What Lombok does to fields and getters. */
public final class Lombok {
  private Lombok() {}

  /**
   * Whether Lombok is about to rewrite this round's classes. Their modifiers and getters show only
   * in the next round, which Lombok always forces.
   */
  public static boolean willRewrite(Set<? extends Element> roots, Elements elements) {
    // Under Eclipse it has finished before any processor starts.
    return elements.getClass().getName().startsWith("com.sun.tools.javac.")
        && Lombok.class.getResource("/lombok/launch/AnnotationProcessorHider.class") != null
        && roots.stream().anyMatch(Lombok::hasAnnotationOfOthers);
  }

  /** Once we have claimed every annotation of a round, javac calls no further processor. */
  private static boolean hasAnnotationOfOthers(Element element) {
    return Annotations.getNames(element).anyMatch(name -> !name.startsWith("dev.topn."))
        || element.getEnclosedElements().stream().anyMatch(Lombok::hasAnnotationOfOthers);
  }

  /**
   * Lombok changes the type of such a field, so it says nothing of its getter's. A class file keeps
   * that type, but not the annotation.
   */
  static boolean isLazy(Element field) {
    return Annotations.getValues(field, "lombok.Getter", "lazy").anyMatch(Boolean.TRUE::equals)
        || (TypeContext.isFinal(field)
            && field.getModifiers().contains(Modifier.PRIVATE)
            && TypeFacts.is(field.asType(), AtomicReference.class.getName())
            && ((DeclaredType) field.asType())
                .getTypeArguments().stream()
                    .anyMatch(argument -> TypeFacts.is(argument, Object.class.getName())));
  }

  /**
   * Whether a getter was made for a field with a prefix removed from its name. A prefix from {@code
   * lombok.config} is not visible, but a getter that Lombok made belongs to some field.
   */
  static boolean stripsPrefix(Element field, int length, ExecutableElement getter) {
    String name = field.getSimpleName().toString();
    if (Annotations.withEnclosingTypes(field)
        .flatMap(level -> Annotations.getValues(level, "lombok.experimental.Accessors", "prefix"))
        .anyMatch(name.substring(0, length)::equals)) {
      return true;
    }
    String rest = name.substring(length).toLowerCase(Locale.ROOT);
    return Annotations.getNames(getter).anyMatch("lombok.Generated"::equals)
        && TypeFacts.getOwner(getter).equals(TypeFacts.getOwner(field))
        && ElementFilter.fieldsIn(TypeFacts.getOwner(field).getEnclosedElements()).stream()
            .map(other -> other.getSimpleName().toString().toLowerCase(Locale.ROOT))
            .noneMatch(other -> other.length() < name.length() && other.endsWith(rest));
  }
}
