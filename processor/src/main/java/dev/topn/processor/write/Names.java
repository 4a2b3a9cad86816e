package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.topn.processor.model.Access;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a generated class makes up, chosen so that none hides one of the user's. */
final class Names {
  /** Methods of Object, which a record component must not be named after, and names we use. */
  private static final List<String> NOT_FOR_KEY_PARTS =
      List.of(
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait",
          "GroupKeys",
          "UNKNOWN");

  private final RankingModel model;

  /** The components of the generated key record. */
  final List<String> keyComponents;

  /** The variables that hold the key's parts in a scan. */
  final List<String> keyLocals;

  Names(RankingModel model) {
    this.model = model;
    NameAllocator components = new NameAllocator();
    NOT_FOR_KEY_PARTS.forEach(components::newName);
    this.keyComponents = model.keys().stream().map(key -> components.newName(key.name())).toList();

    NameAllocator locals = new NameAllocator();
    Stream.of(
            findStaticOwners(model),
            Stream.of(
                    "row",
                    "rows",
                    "score",
                    "group",
                    "hash",
                    "known",
                    "from",
                    "to",
                    "candidates",
                    "index",
                    "thresholds",
                    "firstCode")
                .map(this::allocate),
            Stream.of("java", "dev"))
        .flatMap(names -> names)
        .distinct()
        .forEach(locals::newName);
    this.keyLocals = keyComponents.stream().map(locals::newName).toList();
  }

  /** A scan names no class of the user's in an expression, but the owner of static methods. */
  private static Stream<String> findStaticOwners(RankingModel model) {
    return model.keys().stream()
        .map(part -> part.access().withoutUnwrapping())
        .filter(Access.StaticMethod.class::isInstance)
        .flatMap(owner -> model.takenNames().stream());
  }

  /** Returns the name for one of our own variables or classes. */
  String allocate(String preferred) {
    Set<String> taken = model.takenNames();
    String name = preferred;
    while (taken.contains(name) || isTypeVariable(name)) {
      name += "_";
    }
    return name;
  }

  private boolean isTypeVariable(String name) {
    return model.typeVariables().stream().anyMatch(variable -> variable.name().equals(name));
  }

  /** Returns the class that implements the ranking. Stored accumulators hold its name. */
  ClassName getRankerClass(Ordering ordering) {
    return model
        .generated()
        .nestedClass(
            allocate(ordering.isNamed() ? "By" + capitalize(ordering) + "Ranker" : "Ranker"));
  }

  /** Returns {@code Latest} for the ranking named {@code latest}. */
  static String capitalize(Ordering ordering) {
    String name = ordering.name();
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  ClassName getKeyRecord() {
    return model.generated().nestedClass(RankingModel.KEY_RECORD);
  }

  /** Returns {@code K}. */
  TypeName getKeyType() {
    if (model.hasCompositeKey()) {
      return parameterize(getKeyRecord(), model.keyVariables());
    }
    return model.hasKey()
        ? model.keys().get(0).type().box()
        : model.markNullable(ClassName.get(Void.class));
  }

  static TypeName parameterize(ClassName type, List<TypeVariableName> variables) {
    return variables.isEmpty()
        ? type
        : ParameterizedTypeName.get(type, variables.toArray(TypeName[]::new));
  }
}
