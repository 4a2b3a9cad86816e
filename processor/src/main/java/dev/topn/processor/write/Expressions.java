package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.topn.processor.model.Access;
import dev.topn.processor.model.KeyPart;
import dev.topn.processor.model.RankingModel;
import java.util.List;

/** Expressions that several emitters need. Users' names are always arguments, never formats. */
final class Expressions {
  private Expressions() {}

  static CodeBlock read(Access access, String row) {
    return switch (access) {
      case Access.Method(String name) -> CodeBlock.of("$L.$L()", row, name);
      case Access.Field(String name) -> CodeBlock.of("$L.$L", row, name);
      case Access.HiddenField(TypeName owner, String name) ->
          CodeBlock.of("(($T) $L).$L", owner, row, name);
      case Access.StaticMethod(ClassName owner, String name) ->
          CodeBlock.of("$T.$L($L)", owner, name, row);
      case Access.Unwrapped(Access optional) ->
          CodeBlock.of("$T.orNull($L)", RuntimeNames.OPTIONALS, read(optional, row));
    };
  }

  static CodeBlock readKeyPart(KeyPart part, String row) {
    CodeBlock value = read(part.access(), row);
    return part.mayBeNegativeZero()
        ? CodeBlock.of("$T.canonicalize($L)", RuntimeNames.KEYS, value)
        : value;
  }

  static CodeBlock createKey(RankingModel model, Names names, List<CodeBlock> parts) {
    return CodeBlock.of(
        "new $T$L($L)",
        names.getKeyRecord(),
        model.keyVariables().isEmpty() ? "" : "<>",
        CodeBlock.join(parts, ", "));
  }

  /**
   * Declares the hash of a composite key, which its record and the scan must compute alike. Nested
   * calls would overflow the compiler's stack on a key of many parts.
   */
  static CodeBlock declareHash(RankingModel model, String variable, List<String> parts) {
    CodeBlock.Builder code = CodeBlock.builder().addStatement("int $L = 0", variable);
    for (int index = 0; index < parts.size(); index++) {
      String call = model.keys().get(index).mayHoldEnum() ? "hashPortably" : "hash";
      code.addStatement(
          "$1L = $2T.$3L($1L, $4L)", variable, RuntimeNames.KEYS, call, parts.get(index));
    }
    return code.build();
  }

  /** Statements that return the first comparison which is not 0. */
  static CodeBlock returnFirstDifference(String variable, List<CodeBlock> comparisons) {
    CodeBlock.Builder code = CodeBlock.builder();
    int last = comparisons.size() - 1;
    for (int index = 0; index < last; index++) {
      code.addStatement("$L$L = $L", index == 0 ? "int " : "", variable, comparisons.get(index))
          .beginControlFlow("if ($L != 0)", variable)
          .addStatement("return $L", variable)
          .endControlFlow();
    }
    return code.addStatement("return $L", comparisons.get(last)).build();
  }
}
