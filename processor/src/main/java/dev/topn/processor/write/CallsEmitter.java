package dev.topn.processor.write;

import static dev.topn.processor.write.PublicMethod.parameterize;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.topn.processor.model.RankingModel;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collector;

/** Emits the static shortcuts of the unnamed ranking. Each is one call into the runtime. */
final class CallsEmitter {
  /** One end of the order, with the names of its methods. */
  private record Direction(
      boolean highest, String best, String top, String reducer, String adjective) {}

  private static final Direction HIGHEST = new Direction(true, "maxBy", "top", "max", "greatest");
  private static final Direction LOWEST = new Direction(false, "minBy", "bottom", "min", "least");

  private final RankingModel model;
  private final Names names;
  private final RankingsEmitter rankings;
  private final TypeName row;
  private final TypeVariableName value;
  private final String scope;

  CallsEmitter(RankingModel model, Names names, RankingsEmitter rankings) {
    this.model = model;
    this.names = names;
    this.rankings = rankings;
    this.row = rankings.row;
    this.value = TypeVariableName.get(names.allocate("V"), model.markNullable(ClassName.OBJECT));
    this.scope = model.hasKey() ? "each group's" : "the";
  }

  void addTo(TypeSpec.Builder type) {
    for (Direction direction : List.of(HIGHEST, LOWEST)) {
      type.addMethods(
          List.of(
              createBest(direction), createMappedBest(direction), createBestCollector(direction)));
      type.addMethod(createMappedTop(direction));
      for (boolean takesRows : List.of(true, false)) {
        type.addMethod(createTop(direction, takesRows, /* takesTies= */ false));
        type.addMethod(createTop(direction, takesRows, /* takesTies= */ true));
      }
      type.addMethod(createReducer(direction));
    }
    type.addMethod(createComparator());
  }

  private CodeBlock getRankingReference(Direction direction) {
    return rankings.getReference(
        new RankingsEmitter.Instance(model.orderings().get(0), direction.highest()));
  }

  /** Without a key, a result is no map, so the call goes through the runtime's {@code Overall}. */
  private MethodSpec buildDelegation(
      PublicMethod method, Direction direction, String call, CodeBlock arguments) {
    return model.hasKey()
        ? method.buildWithBody("$L.$L($L)", getRankingReference(direction), call, arguments)
        : method.buildWithBody(
            "$T.$L($L$L$L)",
            RuntimeNames.UNGROUPED_CALLS,
            call,
            getRankingReference(direction),
            arguments.isEmpty() ? "" : ", ",
            arguments);
  }

  private MethodSpec createBest(Direction direction) {
    PublicMethod method =
        createMethod(
                direction.best(),
                "Finds %s %s row. The earlier row wins a tie.",
                scope,
                direction.adjective())
            .addRowsParameter(row)
            .returns(createBestType(row), describeBest());
    return buildDelegation(method, direction, "best", CodeBlock.of("rows"));
  }

  private MethodSpec createMappedBest(Direction direction) {
    // An Optional is empty where a Map holds null.
    TypeVariableName result = model.hasKey() ? value : TypeVariableName.get(value.name());
    PublicMethod method =
        createMethod(direction.best(), "Finds a value of %s %s row.", scope, direction.adjective())
            .addTypeVariable(result, "the type of the value")
            .addRowsParameter(row)
            .addMapperParameter(row, model.hasKey() ? result : model.markNullable(result))
            .returns(
                createBestType(result),
                model.hasKey() ? "the value by key" : "the value, if there is one");
    return buildDelegation(method, direction, "best", CodeBlock.of("rows, mapper"));
  }

  private MethodSpec createBestCollector(Direction direction) {
    PublicMethod method =
        createMethod(direction.best(), "Collects %s %s row.", scope, direction.adjective())
            .returns(createCollectorType(createBestType(row)), "a collector of " + describeBest());
    return buildDelegation(method, direction, "best", CodeBlock.of(""));
  }

  private MethodSpec createMappedTop(Direction direction) {
    PublicMethod method =
        createMethod(
                direction.top(),
                "Finds a value for each of %s {@code n} %s rows.",
                scope,
                direction.adjective())
            .addTypeVariable(value, "the type of the values")
            .addRowsParameter(row)
            .addLimitParameter()
            .addMapperParameter(row, value)
            .returns(createTopType(value), describeTop("values", direction));
    return buildDelegation(method, direction, "topValues", CodeBlock.of("rows, n, mapper"));
  }

  private MethodSpec createTop(Direction direction, boolean takesRows, boolean takesTies) {
    PublicMethod method =
        createMethod(
            direction.top(),
            "%s %s {@code n} %s rows.%s",
            takesRows ? "Finds" : "Collects",
            scope,
            direction.adjective(),
            takesTies ? "" : " The earlier row wins a tie.");
    if (takesRows) {
      method.addRowsParameter(row);
    }
    method.addLimitParameter();
    if (takesTies) {
      method.addParameter(RuntimeNames.TIES, "ties", "which of several equal rows stay");
    }
    TypeName result = createTopType(row);
    method.returns(
        takesRows ? result : createCollectorType(result),
        (takesRows ? "" : "a collector of ") + describeTop("top rows", direction));
    CodeBlock ties = takesTies ? CodeBlock.of("ties") : CodeBlock.of("$T.FIRST", RuntimeNames.TIES);
    return buildDelegation(
        method, direction, "top", CodeBlock.of("$Ln, $L", takesRows ? "rows, " : "", ties));
  }

  private MethodSpec createReducer(Direction direction) {
    return createMethod(
            direction.reducer(),
            "Picks the %s of two rows, whatever their keys.",
            direction.adjective())
        .addParameter(row, "a", "the earlier row, which wins a tie")
        .addParameter(row, "b", "the later row")
        .returns(row, "one of the two")
        .addThrows(NullPointerException.class, "if a row is null")
        .buildWithBody("$L.chooseBetter(a, b)", getRankingReference(direction));
  }

  private MethodSpec createComparator() {
    return rankings
        .createMethod("comparator", "Gives the order as a comparator, which ignores keys.")
        .returns(
            parameterize(Comparator.class, row),
            "a serializable comparator under which the greatest row comes last")
        .buildWithBody("$L.order().reversed()", getRankingReference(HIGHEST));
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency.
  private PublicMethod createMethod(String name, String summary, Object... details) {
    return rankings.createMethod(name, summary.formatted(details));
  }

  private String describeBest() {
    return model.hasKey() ? "the best row by key" : "the best row, if there are rows";
  }

  private String describeTop(String what, Direction direction) {
    return "the " + what + (model.hasKey() ? " by key, " : ", ") + direction.adjective() + " first";
  }

  private TypeName createBestType(TypeName element) {
    return model.hasKey()
        ? parameterize(Map.class, names.getKeyType(), element)
        : parameterize(Optional.class, element);
  }

  private TypeName createTopType(TypeName element) {
    TypeName list = parameterize(List.class, element);
    return model.hasKey() ? parameterize(Map.class, names.getKeyType(), list) : list;
  }

  private TypeName createCollectorType(TypeName result) {
    return parameterize(Collector.class, row, WildcardTypeName.subtypeOf(Object.class), result);
  }
}
