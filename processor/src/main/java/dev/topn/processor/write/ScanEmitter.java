package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.topn.processor.model.OrderColumn;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Emits the path of a row: read its key, find its group, and test its score against the threshold.
 */
final class ScanEmitter {
  private final RankingModel model;
  private final Ordering ordering;
  private final Names names;
  private final KeyLookup lookup;

  ScanEmitter(RankingModel model, Ordering ordering, Names names) {
    this.model = model;
    this.ordering = ordering;
    this.names = names;
    this.lookup = KeyLookup.of(model, ordering, names);
  }

  void addTo(TypeSpec.Builder ranker) {
    if (hasFilter()) {
      ranker
          .addMethod(RankerEmitter.createBooleanMethod("hasFilter", true))
          .addMethod(createThresholdFilter());
    }
    ranker.addMethod(createSelectorFactory());
  }

  private boolean hasFilter() {
    return lookup.thresholdTest() != null && KeyCodes.alwaysHasCode(model);
  }

  private MethodSpec createSelectorFactory() {
    String row = names.allocate("row");
    String rows = names.allocate("rows");
    TypeSpec.Builder scan =
        TypeSpec.anonymousClassBuilder(lookup.arguments())
            .superclass(lookup.selectorType())
            .addMethod(
                RankerEmitter.override("add")
                    .addParameter(model.row(), row)
                    .addCode(createAddBody())
                    .build())
            .addMethod(
                RankerEmitter.override("addAll")
                    .addParameter(PublicMethod.createIterableType(model.row()), rows)
                    .beginControlFlow("for ($T $L : $L)", model.row(), row, rows)
                    .addStatement("add($L)", row)
                    .endControlFlow()
                    .build());
    if (hasFilter()) {
      scan.addMethod(createFilter(Objects.requireNonNull(lookup.thresholdTest())).build());
    }
    if (model.hasCompositeKey() && !KeyCodes.isPacked(model)) {
      scan.addMethod(createCompositeLookup());
    }
    return RankerEmitter.override("createSelector")
        .addParameter(RuntimeNames.SPEC, names.allocate("spec"))
        .returns(ParameterizedTypeName.get(RuntimeNames.SELECTOR, model.row(), names.getKeyType()))
        .addCode("return $L;\n", scan.build())
        .build();
  }

  private CodeBlock createAddBody() {
    String row = names.allocate("row");
    String score = names.allocate("score");
    String group = names.allocate("group");
    boolean scoresLast = ordering.columns().get(0).score() == OrderColumn.Score.PREFIX;
    CodeBlock.Builder code = CodeBlock.builder();
    if (scoresLast) {
      code.addStatement("checkRow($L)", row);
    } else {
      code.addStatement("long $L = computeScore(checkRow($L))", score, row);
    }
    if (ordering.rowsMayChange()) {
      code.addStatement("checkNotReused($L)", row);
    }
    code.add(readKey(row));
    CodeBlock slowPath =
        CodeBlock.of("$L($L, $L, $L)", lookup.slowCall(), lookup.slowKey(), score, row);
    CodeBlock thresholdTest = lookup.thresholdTest();
    if (thresholdTest != null) {
      return code.beginControlFlow("if ($L)", thresholdTest)
          .addStatement(slowPath)
          .endControlFlow()
          .build();
    }
    code.addStatement("int $L = $L", group, lookup.find());
    if (scoresLast) {
      code.beginControlFlow("if (losesToBoundaryRow($L, $L))", group, row)
          .addStatement("return")
          .endControlFlow()
          .addStatement("long $L = computeScore($L)", score, row);
    }
    return code.beginControlFlow("if ($L == UNKNOWN)", group)
        .addStatement(slowPath)
        .nextControlFlow(
            "else if (isCompetitive($L, $L$L))",
            group,
            score,
            ordering.isScoreExact() ? "" : ", " + row)
        .addStatement("addToGroup($L, $L, $L)", group, score, row)
        .endControlFlow()
        .build();
  }

  private MethodSpec createThresholdFilter() {
    String thresholds = names.allocate("thresholds");
    String first = names.allocate("firstCode");
    return createFilter(
            CodeBlock.of(
                "reachesThreshold($L, $L, $L, $L)",
                lookup.slowKey(),
                names.allocate("score"),
                thresholds,
                first))
        .addParameter(long[].class, thresholds)
        .addParameter(long.class, first)
        .build();
  }

  private MethodSpec.Builder createFilter(CodeBlock thresholdTest) {
    String row = names.allocate("row");
    String rows = names.allocate("rows");
    String from = names.allocate("from");
    String to = names.allocate("to");
    String candidates = names.allocate("candidates");
    String index = names.allocate("index");
    return RankerEmitter.override("filter")
        .addParameter(
            ParameterizedTypeName.get(
                ClassName.get(List.class), WildcardTypeName.subtypeOf(model.row())),
            rows)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addParameter(RuntimeNames.CANDIDATE_BLOCK, candidates)
        .beginControlFlow("for (int $1L = $2L; $1L < $3L; $1L++)", index, from, to)
        .addStatement("$T $L = checkRow($L.get($L))", model.row(), row, rows, index)
        .addStatement("long $L = computeScore($L)", names.allocate("score"), row)
        .addCode(readKey(row))
        .beginControlFlow("if ($L)", thresholdTest)
        .addStatement(
            "$L.add($L, $L, $L)", candidates, index, lookup.slowKey(), names.allocate("score"))
        .endControlFlow()
        .endControlFlow();
  }

  private CodeBlock readKey(String row) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (KeyCodes.isPacked(model)) {
      return code.addStatement("long $L = encodeKey($L)", names.allocate("code"), row).build();
    }
    for (int index = 0; index < model.keys().size(); index++) {
      code.addStatement(
          "$T $L = $L",
          getPartType(index),
          names.keyLocals.get(index),
          Expressions.readKeyPart(model.keys().get(index), row));
    }
    return code.build();
  }

  /** Compares part by part, so that a row of a known group allocates no key. */
  private MethodSpec createCompositeLookup() {
    String hash = names.allocate("hash");
    String group = names.allocate("group");
    String known = names.allocate("known");
    MethodSpec.Builder find =
        MethodSpec.methodBuilder("findGroup").addModifiers(Modifier.PRIVATE).returns(int.class);
    List<CodeBlock> matches = new ArrayList<>();
    for (int index = 0; index < model.keys().size(); index++) {
      String local = names.keyLocals.get(index);
      find.addParameter(getPartType(index), local);
      matches.add(
          CodeBlock.of(
              "$T.areEqual($L, $L.$L())",
              RuntimeNames.KEYS,
              local,
              known,
              names.keyComponents.get(index)));
    }
    return find.addCode(Expressions.declareHash(model, hash, names.keyLocals))
        .beginControlFlow(
            "for (int $1L = findFirstWithHash($2L); $1L != UNKNOWN; $1L = findNextWithHash($2L, $1L))",
            group,
            hash)
        .addStatement("$T $L = getKey($L)", names.getKeyType(), known, group)
        .beginControlFlow("if ($L)", CodeBlock.join(matches, "$W&& "))
        .addStatement("return $L", group)
        .endControlFlow()
        .endControlFlow()
        .addStatement("return UNKNOWN")
        .build();
  }

  private TypeName getPartType(int index) {
    return model.keys().get(index).type().withoutAnnotations();
  }
}
