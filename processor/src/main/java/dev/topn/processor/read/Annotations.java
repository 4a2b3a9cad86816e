package dev.topn.processor.read;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Other libraries' annotations. They go by name, since none is on our path. */
final class Annotations {
  private Annotations() {}

  static Stream<String> getNames(Element element) {
    return element.getAnnotationMirrors().stream().map(Annotations::getName);
  }

  static String getName(AnnotationMirror annotation) {
    return TypeFacts.getTypeElement(annotation.getAnnotationType()).getQualifiedName().toString();
  }

  /** Returns the values that an annotation gives one of its elements, which may be an array. */
  static Stream<Object> getValues(Element element, String annotation, String name) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> getName(mirror).equals(annotation))
        .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .map(entry -> entry.getValue().getValue())
        .flatMap(value ->
            value instanceof List<?> several
                ? several.stream().map(each -> ((AnnotationValue) each).getValue())
                : Stream.of(value));
  }

  /** Returns an element and the types around it, the innermost first. */
  static Stream<Element> withEnclosingTypes(Element element) {
    return Stream.concat(
        Stream.of(element),
        element.getEnclosingElement() instanceof TypeElement outer
            ? withEnclosingTypes(outer)
            : Stream.empty());
  }
}
