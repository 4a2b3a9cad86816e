package dev.topn.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The naming conventions between fields and getters. */
final class Getters {
  private Getters() {}

  /** Returns the field's getter. One that the generated class can call comes before any other. */
  static @Nullable ExecutableElement find(TypeContext context, Hierarchy hierarchy, Element field) {
    String name = field.getSimpleName().toString();
    ExecutableElement getter = findForProperty(context, hierarchy, field, name);
    for (int prefixLength = 1; getter == null && prefixLength < name.length(); prefixLength++) {
      if (Character.isUpperCase(name.charAt(prefixLength))
          || !Character.isLetter(name.charAt(prefixLength - 1))) {
        ExecutableElement found =
            findForProperty(
                context,
                hierarchy,
                field,
                changeFirstCase(name.substring(prefixLength), /* upper= */ false));
        getter = found != null && Lombok.stripsPrefix(field, prefixLength, found) ? found : null;
      }
    }
    return getter;
  }

  private static @Nullable ExecutableElement findForProperty(
      TypeContext context, Hierarchy hierarchy, Element field, String property) {
    TypeMirror fieldType = context.getMemberType(field);
    boolean isLazy = Lombok.isLazy(field);
    ExecutableElement unreachable = null;
    for (String name : getCandidateNames(property, isLazy || isBoolean(fieldType))) {
      ExecutableElement method = hierarchy.findMethod(name);
      if (method != null
          && (isLazy || areCompatible(context, hierarchy.getReturnType(method), fieldType))) {
        if (hierarchy.canReach(method)) {
          return method;
        }
        unreachable = unreachable == null ? method : unreachable;
      }
    }
    return unreachable;
  }

  static String getConventionalName(String field) {
    return "get" + changeFirstCase(field, /* upper= */ true);
  }

  /** Returns {@code city} for {@code getCity}, {@code URL} for {@code getURL}, and so on. */
  static String getPropertyName(String method) {
    for (String prefix : List.of("get", "is")) {
      if (hasPrefix(method, prefix)) {
        String rest = method.substring(prefix.length());
        boolean acronym = rest.length() > 1 && Character.isUpperCase(rest.charAt(1));
        return acronym ? rest : changeFirstCase(rest, /* upper= */ false);
      }
    }
    return method;
  }

  private static List<String> getCandidateNames(String field, boolean isBoolean) {
    List<String> names = new ArrayList<>(List.of(getConventionalName(field), "get" + field));
    if (isBoolean) {
      names.add("is" + changeFirstCase(field, /* upper= */ true));
      names.add("is" + field);
    }
    names.add(field);
    if (isBoolean && hasPrefix(field, "is")) {
      names.add("get" + field.substring(2));
    }
    return names;
  }

  private static boolean hasPrefix(String name, String prefix) {
    return name.length() > prefix.length()
        && name.startsWith(prefix)
        && Character.isUpperCase(name.codePointAt(prefix.length()));
  }

  private static String changeFirstCase(String name, boolean upper) {
    int end = name.offsetByCodePoints(0, 1);
    String first = name.substring(0, end);
    return (upper ? first.toUpperCase(Locale.ROOT) : first.toLowerCase(Locale.ROOT))
        + name.substring(end);
  }

  private static boolean isBoolean(TypeMirror type) {
    return type.getKind() == TypeKind.BOOLEAN || TypeFacts.is(type, Boolean.class.getName());
  }

  /** A getter may box, unbox or widen its field, or wrap it in an optional. */
  private static boolean areCompatible(TypeContext context, TypeMirror returned, TypeMirror field) {
    if (returned.getKind() == TypeKind.VOID) {
      return false;
    }
    TypeMirror content = Optionals.getContentType(context, returned);
    if (content != null && areCompatible(context, content, field)) {
      return true;
    }
    TypeMirror erasedReturn = context.types.erasure(returned);
    TypeMirror erasedField = context.types.erasure(field);
    return context.types.isAssignable(erasedField, erasedReturn)
        || (!field.getKind().isPrimitive()
            && context.types.isAssignable(erasedReturn, erasedField));
  }
}
