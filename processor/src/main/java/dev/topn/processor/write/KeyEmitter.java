package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.topn.processor.model.KeyPart;
import dev.topn.processor.model.RankingModel;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Emits the record for a key of several parts. */
final class KeyEmitter {
  private KeyEmitter() {}

  static TypeSpec emit(RankingModel model, Names names) {
    TypeSpec.Builder key =
        TypeSpec.recordBuilder(names.getKeyRecord())
            .addModifiers(Modifier.PUBLIC)
            .addTypeVariables(model.keyVariables())
            .addSuperinterface(Serializable.class)
            .addJavadoc("The key of a group.\n\n");
    model
        .keyVariables()
        .forEach(v -> key.addJavadoc("@param <$L> a type argument of the rows\n", v.name()));
    // JavaPoet writes this constructor only if it gets a statement.
    MethodSpec.Builder constructor =
        MethodSpec.compactConstructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc("Turns -0.0 into 0.0.\n\n");
    for (int index = 0; index < model.keys().size(); index++) {
      KeyPart part = model.keys().get(index);
      String name = names.keyComponents.get(index);
      CodeBlock doc = CodeBlock.of("@param $L what the group's rows have in that member\n", name);
      key.addJavadoc(doc);
      constructor.addParameter(part.type(), name).addJavadoc(doc);
      if (part.mayBeNegativeZero()) {
        constructor.addStatement("$1L = $2T.canonicalize($1L)", name, RuntimeNames.KEYS);
      }
    }
    if (model.keys().stream().allMatch(KeyPart::isComparable)) {
      key.addSuperinterface(
              ParameterizedTypeName.get(ClassName.get(Comparable.class), names.getKeyType()))
          .addMethod(createCompareTo(model, names));
    }
    return key.recordConstructor(constructor.build())
        .addMethod(
            RankerEmitter.override("hashCode")
                .returns(int.class)
                .addCode(
                    Expressions.declareHash(
                        model,
                        "hash",
                        names.keyComponents.stream().map(name -> "this." + name).toList()))
                .addStatement("return hash")
                .build())
        .build();
  }

  private static MethodSpec createCompareTo(RankingModel model, Names names) {
    List<CodeBlock> comparisons = new ArrayList<>();
    for (int index = 0; index < model.keys().size(); index++) {
      comparisons.add(
          CodeBlock.of(
              "$1T.$2L(this.$3L, other.$3L)",
              RuntimeNames.KEYS,
              model.keys().get(index).erasure().isPrimitive() ? "compare" : "compareNatural",
              names.keyComponents.get(index)));
    }
    return RankerEmitter.override("compareTo")
        .addJavadoc("Orders keys part by part, with nulls last.\n")
        .addParameter(names.getKeyType(), "other")
        .returns(int.class)
        .addCode(Expressions.returnFirstDifference("order", comparisons))
        .build();
  }
}
