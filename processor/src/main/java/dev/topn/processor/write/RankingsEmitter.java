package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Emits the rankings as values: their constants, the methods that give them, and {@code key}. */
final class RankingsEmitter {
  /** One end of one ordering. */
  record Instance(Ordering ordering, boolean highest) {
    String createMethod() {
      return ordering.isNamed()
          ? "by" + Names.capitalize(ordering)
          : highest ? "highest" : "lowest";
    }
  }

  /** The type of the rows in public methods: the caller's own, if that may be a subtype. */
  final TypeName row;

  private final RankingModel model;
  private final Names names;
  private final List<Instance> instances = new ArrayList<>();

  RankingsEmitter(RankingModel model, Names names) {
    this.model = model;
    this.names = names;
    this.row =
        model.rowHasSubtypes()
            ? TypeVariableName.get(names.allocate("R"), model.row())
            : model.row();
    for (Ordering ordering : model.orderings()) {
      instances.add(new Instance(ordering, true));
      if (!ordering.isNamed()) {
        instances.add(new Instance(ordering, false));
      }
    }
  }

  void addTo(TypeSpec.Builder type) {
    CodeBlock.Builder start = ContractCheck.of(model).toBuilder();
    for (Instance instance : instances) {
      if (model.typeVariables().isEmpty()) {
        type.addField(
            names.getRankerClass(instance.ordering()),
            getConstantName(instance),
            Modifier.PRIVATE,
            Modifier.STATIC,
            Modifier.FINAL);
        start.addStatement("$L = $L", getConstantName(instance), create(instance));
      }
      type.addMethod(createRanking(instance));
    }
    type.addStaticBlock(start.build());
    if (model.orderings().stream().anyMatch(Ordering::isNamed)) {
      type.addMethod(createRankings());
    }
    if (model.hasKey()) {
      type.addMethod(createKey());
    }
  }

  /** Starts a method over {@link #row}. */
  PublicMethod createMethod(String name, String summary) {
    PublicMethod method = createRowTypeMethod(name, summary);
    return row instanceof TypeVariableName variable && model.rowHasSubtypes()
        ? method.addTypeVariable(variable, "the type of the rows")
        : method;
  }

  private PublicMethod createRowTypeMethod(String name, String summary) {
    PublicMethod method = new PublicMethod(name, summary);
    model.typeVariables().forEach(v -> method.addTypeVariable(v, "a type argument of the rows"));
    return method;
  }

  /** Returns an expression for a ranking of {@link #row}. */
  CodeBlock getReference(Instance instance) {
    return model.rowHasSubtypes()
        ? CodeBlock.of("$L.<$T>narrow()", getRanker(instance), row)
        : getRanker(instance);
  }

  private CodeBlock getRanker(Instance instance) {
    return model.typeVariables().isEmpty()
        ? CodeBlock.of("$L", getConstantName(instance))
        : create(instance);
  }

  private CodeBlock create(Instance instance) {
    return CodeBlock.of(
        "new $T($L)",
        Names.parameterize(names.getRankerClass(instance.ordering()), model.typeVariables()),
        instance.highest());
  }

  private String getConstantName(Instance instance) {
    Ordering ordering = instance.ordering();
    return names.allocate(
        (ordering.isNamed() ? "by_" + ordering.name() : instance.createMethod())
            .toUpperCase(Locale.ROOT));
  }

  private MethodSpec createRanking(Instance instance) {
    return createMethod(
            instance.createMethod(),
            "Gives the ranking by " + PublicMethod.describe(instance.ordering()) + ", as a value.")
        .returns(
            getRankingType(),
            "the ranking that puts the "
                + (instance.highest() ? "greatest" : "least")
                + " row first")
        .buildWithBody("$L", getReference(instance));
  }

  private MethodSpec createRankings() {
    return createMethod("rankings", "Gives the named rankings, to choose among at run time.")
        .returns(
            PublicMethod.parameterize(Map.class, ClassName.get(String.class), getRankingType()),
            "an unmodifiable map, sorted by name")
        .buildWithBody(
            "$T.indexByName($L)",
            RuntimeNames.ANNOTATED_RANKING,
            instances.stream()
                .filter(instance -> instance.ordering().isNamed())
                .map(this::getRanker)
                .collect(CodeBlock.joining(",$W")));
  }

  private TypeName getRankingType() {
    return ParameterizedTypeName.get(RuntimeNames.RANKING, row, names.getKeyType());
  }

  private MethodSpec createKey() {
    return createRowTypeMethod("key", "Reads the key of a row's group.")
        .addParameter(model.row(), "row", "the row")
        .returns(names.getKeyType(), "its key")
        .addThrows(NullPointerException.class, "if the row is null")
        .buildWithBody("$L.key(row)", getRanker(instances.get(0)));
  }
}
