package dev.topn.processor.read;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * One validation error of a type.
 *
 * @param type the type that was being read
 * @param subject that type, or the member at fault, which may be inherited
 * @param kind what is wrong
 * @param detail the formatted message
 */
public record ValidationError(TypeElement type, Element subject, ErrorKind kind, String detail) {
  public static ValidationError createForType(TypeElement type, ErrorKind kind, Object... details) {
    return create(type, type, kind, details);
  }

  static ValidationError create(
      TypeElement type, Element subject, ErrorKind kind, Object... details) {
    return new ValidationError(type, subject, kind, kind.getFormat().formatted(details));
  }

  /** Returns {@code Type} or {@code Type.member}. */
  static String getName(Element element) {
    return element instanceof TypeElement type
        ? ClassName.get(type).canonicalName()
        : getName(TypeFacts.getOwner(element)) + "." + element.getSimpleName();
  }

  boolean isInherited() {
    return !subject.equals(type) && !TypeFacts.getOwner(subject).equals(type);
  }

  /** Names the type and member, since Eclipse gives no line for any part of a record. */
  String getMessage() {
    return getName(subject)
        + (isInherited() ? ", inherited by " + getName(type) + ", " : " ")
        + detail;
  }
}
