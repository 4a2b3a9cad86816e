package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.topn.processor.model.OrderColumn;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Emits the score of a row and the comparison of two. */
final class OrderEmitter {
  private final RankingModel model;
  private final Ordering ordering;
  private final Names names;

  OrderEmitter(RankingModel model, Ordering ordering, Names names) {
    this.model = model;
    this.ordering = ordering;
    this.names = names;
  }

  void addTo(TypeSpec.Builder ranker) {
    for (int index = 0; index < ordering.columns().size(); index++) {
      OrderColumn column = ordering.columns().get(index);
      ClassName comparator = column.comparator();
      if (comparator != null) {
        ranker.addField(
            FieldSpec.builder(
                    comparator,
                    getComparatorName(index),
                    Modifier.PRIVATE,
                    Modifier.STATIC,
                    Modifier.FINAL)
                .initializer("new $T()", comparator)
                .build());
      }
    }
    ranker.addMethods(
        List.of(
            createScore(),
            RankerEmitter.createBooleanMethod("isScoreExact", ordering.isScoreExact())));
    if (!ordering.isScoreExact()
        && ordering.columns().stream().allMatch(OrderColumn::comparesSafely)) {
      ranker.addMethod(RankerEmitter.createBooleanMethod("canCompareSafely", true));
    }
    ranker.addMethod(createCompare());
    if (!ordering.columns().stream().allMatch(OrderColumn::isFixed)) {
      ranker.addMethod(createCaptureOrder());
    }
    if (ordering.columns().stream().anyMatch(OrderEmitter::isOpaque)) {
      ranker.addMethod(RankerEmitter.createBooleanMethod("hasOpaqueOrder", true));
    }
  }

  private MethodSpec createScore() {
    OrderColumn first = ordering.columns().get(0);
    String row = names.allocate("row");
    MethodSpec.Builder score =
        RankerEmitter.override("computeScore").addParameter(model.row(), row).returns(long.class);
    if (first.score() == OrderColumn.Score.NONE) {
      return score.addComment("Only compare() can order these.").addStatement("return 0").build();
    }
    return score
        .addStatement(
            "return $T.of($L, $L)",
            RuntimeNames.SCORES,
            Expressions.read(first.access(), row),
            getDirection(first))
        .build();
  }

  private MethodSpec createCompare() {
    MethodSpec.Builder compare =
        RankerEmitter.override("compare")
            .addParameter(model.row(), names.allocate("a"))
            .addParameter(model.row(), names.allocate("b"))
            .returns(int.class);
    List<CodeBlock> comparisons =
        IntStream.range(0, ordering.columns().size())
            .mapToObj(
                index -> createComparison(index, readColumn(index, "a"), readColumn(index, "b")))
            .toList();
    return compare
        .addCode(Expressions.returnFirstDifference(names.allocate("order"), comparisons))
        .build();
  }

  private static boolean isOpaque(OrderColumn column) {
    return !column.isFixed() && !column.isImmutableValue();
  }

  private MethodSpec createCaptureOrder() {
    MethodSpec.Builder method =
        RankerEmitter.override("captureOrder")
            .addParameter(model.row(), names.allocate("row"))
            .returns(ParameterizedTypeName.get(RuntimeNames.ORDER_SNAPSHOT, model.row()));
    List<CodeBlock> comparisons = new ArrayList<>();
    for (int index = 0; index < ordering.columns().size(); index++) {
      String value = names.allocate("value" + (index + 1));
      CodeBlock comparison =
          createComparison(index, readColumn(index, "current"), CodeBlock.of("$L", value));
      method.addStatement("var $L = $L", value, readColumn(index, "row"));
      if (isOpaque(ordering.columns().get(index))) {
        String content = names.allocate("content" + (index + 1));
        method.addStatement(
            "var $L = $T.copyContent($L)", content, RuntimeNames.VALUE_SNAPSHOTS, value);
        comparison =
            CodeBlock.of(
                "$T.hasChanged($L, $L)$W? 1$W: $L",
                RuntimeNames.VALUE_SNAPSHOTS,
                value,
                content,
                comparison);
      }
      comparisons.add(comparison);
    }
    return method
        .addCode("return $L -> {\n$>", names.allocate("current"))
        .addCode(Expressions.returnFirstDifference(names.allocate("order"), comparisons))
        .addCode("$<};\n")
        .build();
  }

  private CodeBlock readColumn(int index, String row) {
    return Expressions.read(ordering.columns().get(index).access(), names.allocate(row));
  }

  private CodeBlock createComparison(int index, CodeBlock a, CodeBlock b) {
    OrderColumn column = ordering.columns().get(index);
    String call =
        column.comparator() != null
            ? "compareUsing(" + getComparatorName(index) + ", "
            : switch (column.natural()) {
              case PRIMITIVE -> "compare(";
              case COMPARE_TO -> "compareNatural(";
              case AS_SQL -> "compareAsSql(";
            };
    return CodeBlock.of("$T.$L$L, $L, $L)", RuntimeNames.COLUMNS, call, a, b, getDirection(column));
  }

  private String getComparatorName(int index) {
    return names.allocate("COMPARATOR_" + (index + 1));
  }

  private static String getDirection(OrderColumn column) {
    return column.reversed() ? "!highest" : "highest";
  }
}
