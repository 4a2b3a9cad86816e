package dev.topn.processor.read;

import dev.topn.processor.model.Access;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What the user's declarations mean for the generated class: names to avoid, warnings to mute. */
final class ReferencedSymbols {
  private final TypeContext context;
  private final List<Value> values;
  private final List<TypeMirror> usedTypes = new ArrayList<>();
  private final List<Element> usedElements = new ArrayList<>();

  ReferencedSymbols(TypeContext context, TypeMirror row, List<Value> values) {
    this.context = context;
    this.values = values;
    usedTypes.add(context.type.asType());
    usedTypes.add(row);
    for (Value value : values) {
      usedTypes.add(value.type());
      usedElements.add(value.member().element());
      usedElements.add(value.source());
      usedElements.add(TypeFacts.getOwner(value.source()));
      TypeMirror using = value.member().settings().using();
      if (using != null) {
        usedTypes.add(using);
        OrderColumns.findConstructor(context, TypeFacts.getTypeElement(using))
            .ifPresent(usedElements::add);
      }
    }
    usedTypes.forEach(type -> usedElements.addAll(TypeFacts.findClasses(type)));
  }

  /** Returns the first word of the name by which each class can be reached. */
  Set<String> findTakenNames() {
    Set<String> names = new TreeSet<>();
    for (Element element : usedElements) {
      if (element instanceof TypeElement type) {
        names.add(ValidationError.getName(type).split("\\.", 2)[0]);
        if (Character.isLowerCase(type.getSimpleName().charAt(0))) {
          names.add(type.getSimpleName().toString());
        }
      }
    }
    return names;
  }

  /** Returns only those that apply, since Eclipse warns of a needless suppression. */
  List<String> findSuppressions(boolean isPublic) {
    Set<String> warnings = new TreeSet<>();
    for (Element element : usedElements) {
      if (context.elements.isDeprecated(element)) {
        Deprecated annotation = element.getAnnotation(Deprecated.class);
        warnings.add(annotation != null && annotation.forRemoval() ? "removal" : "deprecation");
      }
    }
    if (usedTypes.stream().anyMatch(TypeFacts::hasRawPart)) {
      warnings.add("rawtypes");
    }
    for (Value value : values) {
      if (value.member().kind() == AnnotationKind.ORDER_BY
          && OrderColumns.comparesUnchecked(context, value)) {
        warnings.add("unchecked");
      }
      if (value.member().kind() == AnnotationKind.GROUP_BY && isNullable(value)) {
        // NullAway does not follow a nullable type argument into an overriding method.
        warnings.add("NullAway");
      }
    }
    ModuleElement module = context.elements.getModuleOf(context.type);
    if (isPublic && module != null && !module.isUnnamed()) {
      // Our API shows the runtime's types, which a module need not require transitively.
      warnings.add("exports");
    }
    return List.copyOf(warnings);
  }

  private static boolean isNullable(Value value) {
    return value.access() instanceof Access.Unwrapped
        || !TypeNames.findNullableAnnotations(value.type()).isEmpty()
        || !TypeNames.findNullableAnnotations(value.source()).isEmpty();
  }

  /** Whether the generated class can name JSpecify's annotations. */
  boolean canUseJSpecify() {
    // Eclipse reports an error if a missing type is one that the runtime's classes refer to.
    String name = RankingModel.NULLABLE.peerClass("NullUnmarked").canonicalName();
    ModuleElement module = context.elements.getModuleOf(context.type);
    return (module == null
            ? context.elements.getTypeElement(name)
            : context.elements.getTypeElement(module, name))
        != null;
  }
}
