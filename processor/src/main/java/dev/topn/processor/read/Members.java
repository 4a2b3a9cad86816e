package dev.topn.processor.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Finds a type's annotated members, its own and inherited, each once. Compilers differ on where
 * they show a record component's annotation, so every element is read.
 */
final class Members {
  private Members() {}

  static List<Member> find(TypeContext context, Hierarchy hierarchy) {
    Map<List<Object>, List<Member>> byValue = new LinkedHashMap<>();
    for (TypeElement level : hierarchy.getLevels()) {
      for (Member member : findDeclared(level)) {
        // A supertype's static members belong to a ranking of its own.
        if (level.equals(context.type) || !TypeContext.isStatic(member.element())) {
          byValue
              .computeIfAbsent(
                  List.of(
                      member.kind(),
                      member.settings().name(),
                      identifyValue(context, hierarchy, member)),
                  v -> new ArrayList<>())
              .add(member);
        }
      }
    }
    return byValue.values().stream().map(same -> choose(context, hierarchy, same)).toList();
  }

  static List<Member> findDeclared(TypeElement type) {
    List<Member> members = new ArrayList<>();
    List<? extends Element> fields = ElementFilter.fieldsIn(type.getEnclosedElements());
    for (Element component : type.getRecordComponents()) {
      for (Element field : fields) {
        if (field.getSimpleName().contentEquals(component.getSimpleName())) {
          addAnnotatedMembers(members, component, field);
        }
      }
    }
    for (Element element : type.getEnclosedElements()) {
      if (element.getKind().isField() || element.getKind() == ElementKind.METHOD) {
        addAnnotatedMembers(members, element, element);
      }
    }
    return members;
  }

  private static void addAnnotatedMembers(List<Member> members, Element annotated, Element member) {
    for (AnnotationKind kind : AnnotationKind.values()) {
      kind.readSettings(annotated)
          .forEach(settings -> members.add(new Member(kind, settings, member)));
    }
  }

  /** Is the same for a field, its getter, and that getter's other declarations. */
  private static String identifyValue(TypeContext context, Hierarchy hierarchy, Member member) {
    Element element = member.element();
    String declaration = ValidationError.getName(element) + " " + element;
    if (TypeContext.isStatic(element)) {
      return declaration;
    }
    if (member.isRecordComponent()) {
      return member.getName();
    }
    if (member.isField()) {
      ExecutableElement getter = Getters.find(context, hierarchy, element);
      return getter == null || hierarchy.isShadowed(element)
          ? declaration
          : getter.getSimpleName().toString();
    }
    return hierarchy.canOverride(element)
            && TypeContext.hasNoParameters((ExecutableElement) element)
        ? member.getName()
        : declaration;
  }

  /** A subtype's annotation replaces a supertype's. Any others must agree. */
  private static Member choose(TypeContext context, Hierarchy hierarchy, List<Member> same) {
    List<Member> effective =
        same.stream()
            .filter(member -> same.stream().noneMatch(other -> replaces(hierarchy, other, member)))
            .toList();
    Member chosen = effective.get(0);
    effective.stream()
        .filter(other -> !other.settings().agreesWith(chosen.settings()))
        .findFirst()
        .ifPresent(other ->
            context.report(
                other.element(),
                other.element().equals(chosen.element())
                    ? ErrorKind.TWICE_IN_RANKING
                    : ErrorKind.CONFLICTING_VALUES,
                other.kind(),
                ValidationError.getName(chosen.element())));
    return chosen;
  }

  private static boolean replaces(Hierarchy hierarchy, Member sub, Member sup) {
    TypeElement subOwner = TypeFacts.getOwner(sub.element());
    TypeElement supOwner = TypeFacts.getOwner(sup.element());
    return !subOwner.equals(supOwner) && hierarchy.isSubtype(subOwner, supOwner);
  }
}
