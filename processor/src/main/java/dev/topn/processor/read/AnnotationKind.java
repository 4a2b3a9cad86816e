package dev.topn.processor.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The two annotations. They are matched by name, so the processor path needs no other jar of ours.
 */
public enum AnnotationKind {
  GROUP_BY("GroupBy"),
  ORDER_BY("OrderBy");

  private final String simpleName;

  AnnotationKind(String simpleName) {
    this.simpleName = simpleName;
  }

  public String getQualifiedName() {
    return "dev.topn.annotations." + simpleName;
  }

  @Override
  public String toString() {
    return "@" + simpleName;
  }

  /** Returns the annotation that the compiler writes around several of this one. */
  public String getContainerName() {
    return getQualifiedName() + ".List";
  }

  /** Returns the values of each of this annotation on the element. */
  List<Settings> readSettings(Element element) {
    return Stream.concat(
            element.getAnnotationMirrors().stream(),
            Annotations.getValues(element, getContainerName(), "value")
                .filter(AnnotationMirror.class::isInstance)
                .map(AnnotationMirror.class::cast))
        .filter(mirror -> Annotations.getName(mirror).equals(getQualifiedName()))
        .map(Settings::of)
        .toList();
  }

  /**
   * An annotation's values.
   *
   * @param name the ranking, or empty
   * @param number 0 if none is given
   * @param resolved false if a value names a class or constant that does not exist yet
   */
  record Settings(
      String name, int number, boolean reversed, @Nullable TypeMirror using, boolean resolved) {
    private static final String NATURAL_ORDER = "java.util.Comparator";

    /** What both compilers give for a constant that does not exist. */
    private static final String UNRESOLVED_CONSTANT = "<error>";

    static Settings of(AnnotationMirror mirror) {
      Map<String, Object> values = new HashMap<>();
      mirror
          .getElementValues()
          .forEach(
              (element, value) -> values.put(element.getSimpleName().toString(), value.getValue()));
      Object name = values.getOrDefault("name", "");
      Object number = values.getOrDefault("value", 0);
      Object reversed = values.getOrDefault("reversed", false);
      Object using = values.get("using");
      return new Settings(
          name instanceof String given ? given : "",
          number instanceof Integer given ? given : 0,
          reversed instanceof Boolean given && given,
          using instanceof TypeMirror type && !TypeFacts.is(type, NATURAL_ORDER) ? type : null,
          name instanceof String
              && !name.equals(UNRESOLVED_CONSTANT)
              && number instanceof Integer
              && reversed instanceof Boolean
              && (!values.containsKey("using")
                  || (using instanceof TypeMirror type && TypeFacts.isResolved(type))));
    }

    boolean agreesWith(Settings other) {
      return describe().equals(other.describe());
    }

    String describe() {
      return "("
          + number
          + (name.isEmpty() ? "" : ", name " + name)
          + (reversed ? ", reversed" : "")
          + (using == null ? "" : ", using " + using)
          + ")";
    }
  }
}
