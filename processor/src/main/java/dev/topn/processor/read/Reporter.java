package dev.topn.processor.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** Puts one error on the element of each error. */
public final class Reporter {
  private Reporter() {}

  /** A member's error is reported where it is declared if it is one there, and then only there. */
  public static void report(List<ValidationError> errors, Messager messager) {
    Set<String> reported = new HashSet<>();
    for (ValidationError error : errors) {
      if (!error.isInherited() && reported.add(getIdentity(error))) {
        messager.printMessage(Diagnostic.Kind.ERROR, error.getMessage(), error.subject());
      }
    }
    for (ValidationError error : errors) {
      if (error.isInherited()
          && !reported.contains(getIdentity(error))
          && reported.add(error.getMessage())) {
        messager.printMessage(Diagnostic.Kind.ERROR, error.getMessage(), error.type());
      }
    }
  }

  /** A member with both annotations may have one error that both readings find. */
  private static String getIdentity(ValidationError error) {
    return ValidationError.getName(error.subject()) + " " + error.subject() + " " + error.kind();
  }
}
