package dev.topn.processor.read;

import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/**
 * One annotation on one member.
 *
 * @param element a field or method; a record component is its field, where javac can put an error
 */
record Member(AnnotationKind kind, AnnotationKind.Settings settings, Element element) {
  String getName() {
    return element.getSimpleName().toString();
  }

  boolean isField() {
    return element.getKind().isField();
  }

  boolean isRecordComponent() {
    return isField()
        && !TypeContext.isStatic(element)
        && TypeFacts.getOwner(element).getKind() == ElementKind.RECORD;
  }

  boolean isStaticMethod() {
    return !isField() && TypeContext.isStatic(element);
  }
}
