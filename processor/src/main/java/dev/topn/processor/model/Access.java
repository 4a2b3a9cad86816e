package dev.topn.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;

/** How generated code reads a value from a row. */
public sealed interface Access {
  /** Returns the name of the field or method. */
  String name();

  default Access withoutUnwrapping() {
    return this instanceof Unwrapped outer ? outer.optional() : this;
  }

  /** {@code row.name()}. */
  record Method(String name) implements Access {}

  /** {@code row.name}. */
  record Field(String name) implements Access {}

  /** {@code ((Owner) row).name}, where another field has the same name. */
  record HiddenField(TypeName owner, String name) implements Access {}

  /** {@code Owner.name(row)}. */
  record StaticMethod(ClassName owner, String name) implements Access {}

  /** What is in the optional that another access gives, or null. */
  record Unwrapped(Access optional) implements Access {
    @Override
    public String name() {
      return optional.name();
    }
  }
}
