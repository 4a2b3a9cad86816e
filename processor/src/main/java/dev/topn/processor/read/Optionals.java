package dev.topn.processor.read;

import dev.topn.processor.model.Access;
import java.util.Map;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Values that come in an {@code Optional}, where empty counts as null. */
final class Optionals {
  private static final Map<String, Class<?>> OF_PRIMITIVES =
      Map.of(
          "java.util.OptionalInt", Integer.class,
          "java.util.OptionalLong", Long.class,
          "java.util.OptionalDouble", Double.class);

  private Optionals() {}

  /** Returns the type inside, or null if this is no optional. */
  static @Nullable TypeMirror getContentType(TypeContext context, TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return null;
    }
    Class<?> box = OF_PRIMITIVES.get(TypeFacts.getTypeElement(type).getQualifiedName().toString());
    if (box != null) {
      return context.getTypeElement(box).asType();
    }
    if (!TypeFacts.is(type, "java.util.Optional") || TypeFacts.isRaw(type)) {
      return null;
    }
    TypeMirror content = ((DeclaredType) type).getTypeArguments().get(0);
    return content.getKind() == TypeKind.WILDCARD
        ? ((WildcardType) content).getExtendsBound()
        : content;
  }

  /**
   * Takes the value out of an order column, unless its comparator wants the optional, and out of a
   * getter that wraps its field. A key that is declared as an optional stays one.
   */
  static Value unwrap(TypeContext context, Value value) {
    TypeMirror content = getContentType(context, value.type());
    if (content == null) {
      return value;
    }
    Member member = value.member();
    TypeMirror using = member.settings().using();
    boolean unwraps =
        member.kind() == AnnotationKind.GROUP_BY
            ? getContentType(context, Values.getDeclaredType(context, member)) == null
            : using == null || !OrderColumns.canCompare(context, using, value.type());
    return unwraps
        ? new Value(
            member, value.name(), new Access.Unwrapped(value.access()), value.source(), content)
        : value;
  }
}
