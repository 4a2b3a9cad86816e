package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.topn.processor.model.Access;
import dev.topn.processor.model.KeyPart;
import dev.topn.processor.model.OrderColumn;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits the nested class through which the runtime reads the user's rows. */
final class RankerEmitter {
  private final RankingModel model;
  private final Ordering ordering;
  private final Names names;

  RankerEmitter(RankingModel model, Ordering ordering, Names names) {
    this.model = model;
    this.ordering = ordering;
    this.names = names;
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  static MethodSpec createBooleanMethod(String name, boolean value) {
    return override(name).returns(boolean.class).addStatement("return $L", value).build();
  }

  /** Stored accumulators need the serialVersionUID to stay as it is. */
  TypeSpec emit() {
    TypeSpec.Builder ranker =
        TypeSpec.classBuilder(names.getRankerClass(ordering))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addTypeVariables(model.typeVariables())
            .superclass(
                ParameterizedTypeName.get(
                    RuntimeNames.ANNOTATED_RANKING, model.row(), names.getKeyType()))
            .addStaticBlock(ContractCheck.of(model))
            .addField(
                FieldSpec.builder(
                        long.class,
                        "serialVersionUID",
                        Modifier.PRIVATE,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer("1L")
                    .build())
            .addMethods(
                List.of(
                    createConstructor(),
                    createReversed(),
                    createRowType(),
                    createKeyColumns(),
                    createOrderColumns(),
                    createKeyTypes()));
    if (model.hasKey()) {
      ranker.addMethod(createKey());
    }
    createMembersRead().ifPresent(ranker::addMethod);
    if (ordering.isNamed()) {
      ranker.addMethod(createStringMethod("getName", ordering.name()));
    }
    if (ordering.rowsMayChange()) {
      ranker.addMethod(createBooleanMethod("hasMutableColumns", true));
    }
    if (model.isRowImmutable()) {
      ranker.addMethod(createBooleanMethod("isRowImmutable", true));
    }

    if (model.hasCompositeKey()) {
      ranker.addMethod(createKeyParts());
    }
    if (KeyCodes.alwaysHasCode(model)) {
      ranker.addMethods(KeyCodes.createMethods(model, names));
    }
    new OrderEmitter(model, ordering, names).addTo(ranker);
    new ScanEmitter(model, ordering, names).addTo(ranker);
    return ranker.build();
  }

  private static MethodSpec createConstructor() {
    return MethodSpec.constructorBuilder()
        .addParameter(boolean.class, "highest")
        .addStatement("super(highest)")
        .build();
  }

  private MethodSpec createReversed() {
    TypeName self = Names.parameterize(names.getRankerClass(ordering), model.typeVariables());
    return override("reversed").returns(self).addStatement("return new $T(!highest)", self).build();
  }

  private MethodSpec createRowType() {
    TypeName type =
        model.row() instanceof ParameterizedTypeName generic ? generic.rawType() : model.row();
    return createStringMethod("getRowType", type.toString());
  }

  private MethodSpec createKeyColumns() {
    return createStringMethod(
        "describeKeyColumns", String.join(", ", model.keys().stream().map(KeyPart::name).toList()));
  }

  private MethodSpec createOrderColumns() {
    return createStringMethod(
        "describeOrderColumns",
        String.join(", ", ordering.columns().stream().map(RankerEmitter::describe).toList()));
  }

  private Optional<MethodSpec> createMembersRead() {
    List<Access> accesses =
        Stream.concat(
                model.keys().stream().map(KeyPart::access),
                ordering.columns().stream().map(OrderColumn::access))
            .map(Access::withoutUnwrapping)
            .distinct()
            .toList();
    if (accesses.get(0) instanceof Access.StaticMethod) {
      return Optional.empty();
    }
    CodeBlock members =
        accesses.stream()
            .map(access ->
                CodeBlock.of("$S", access.name() + (access instanceof Access.Method ? "()" : "")))
            .collect(CodeBlock.joining(", "));
    return Optional.of(
        override("getMembersRead")
            .returns(ParameterizedTypeName.get(List.class, String.class))
            .addStatement("return $T.of($L)", List.class, members)
            .build());
  }

  private static String describe(OrderColumn column) {
    ClassName comparator = column.comparator();
    return column.name()
        + (column.reversed() ? " reversed" : "")
        + (comparator == null ? "" : " using " + comparator.canonicalName());
  }

  private static MethodSpec createStringMethod(String method, String text) {
    return override(method).returns(String.class).addStatement("return $S", text).build();
  }

  private MethodSpec createKey() {
    String row = names.allocate("row");
    List<CodeBlock> parts =
        model.keys().stream()
            .map(part ->
                model.hasCompositeKey()
                    ? Expressions.read(part.access(), row)
                    : Expressions.readKeyPart(part, row))
            .toList();
    CodeBlock key =
        model.hasCompositeKey() ? Expressions.createKey(model, names, parts) : parts.getFirst();
    return override("key")
        .addParameter(model.row(), row)
        .returns(names.getKeyType())
        .addStatement("checkRow($L)", row)
        .addStatement("return $L", key)
        .build();
  }

  private MethodSpec createKeyTypes() {
    TypeName anyClass =
        ParameterizedTypeName.get(
            ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));
    return override("keyTypes")
        .returns(ParameterizedTypeName.get(ClassName.get(List.class), anyClass))
        .addStatement(
            "return $T.of($L)",
            List.class,
            model.keys().stream()
                .map(part -> CodeBlock.of("$T.class", part.erasure()))
                .collect(CodeBlock.joining(", ")))
        .build();
  }

  private MethodSpec createKeyParts() {
    return override("keyParts")
        .addParameter(names.getKeyType(), "key")
        .returns(
            ParameterizedTypeName.get(
                ClassName.get(List.class), model.markNullable(ClassName.OBJECT)))
        .addStatement(
            "return $T.listParts($L)",
            RuntimeNames.KEYS,
            names.keyComponents.stream()
                .map(component -> CodeBlock.of("key.$L()", component))
                .collect(CodeBlock.joining(", ")))
        .build();
  }
}
