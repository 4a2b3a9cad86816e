package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.topn.processor.model.KeyPart;
import dev.topn.processor.model.OrderColumn;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a scan finds a row's group, which depends on the kind of key.
 *
 * @param selectorType the runtime class to extend
 * @param arguments its constructor's arguments
 * @param find the fast-path lookup
 * @param slowCall the method for a row whose group that lookup did not find
 * @param slowKey the key as that method takes it
 * @param thresholdTest a test that needs no lookup, where the key has a code and scores distinguish
 *     most rows
 */
record KeyLookup(
    TypeName selectorType,
    CodeBlock arguments,
    CodeBlock find,
    String slowCall,
    CodeBlock slowKey,
    @Nullable CodeBlock thresholdTest) {

  static KeyLookup of(RankingModel model, Ordering ordering, Names names) {
    CodeBlock spec = CodeBlock.of("$L", names.allocate("spec"));
    List<CodeBlock> parts = names.keyLocals.stream().map(n -> CodeBlock.of("$L", n)).toList();
    if (KeyCodes.isPacked(model) || (parts.size() == 1 && isCoded(model.keys().get(0)))) {
      return createCoded(model, ordering, names, parts, spec);
    }
    return new KeyLookup(
        model.hasKey()
            ? createSelectorType(RuntimeNames.OBJECT_KEY_SELECTOR, model, names)
            : ParameterizedTypeName.get(RuntimeNames.UNGROUPED_SELECTOR, model.row()),
        CodeBlock.of("this, $L", spec),
        CodeBlock.of("findGroup($L)", CodeBlock.join(parts, ", ")),
        "addByKey",
        switch (parts.size()) {
          case 0 -> CodeBlock.of("null");
          case 1 -> parts.get(0);
          default -> Expressions.createKey(model, names, parts);
        },
        null);
  }

  private static boolean isCoded(KeyPart key) {
    return key.isEnum() || key.erasure().isPrimitive() || key.erasure().isBoxedPrimitive();
  }

  private static KeyLookup createCoded(
      RankingModel model, Ordering ordering, Names names, List<CodeBlock> parts, CodeBlock spec) {
    boolean alwaysHasCode = KeyCodes.alwaysHasCode(model);
    CodeBlock key = parts.get(0);
    CodeBlock codec =
        alwaysHasCode ? CodeBlock.of("getKeyCodec()") : KeyCodes.createCodec(model, names);
    CodeBlock code =
        model.hasCompositeKey()
            ? CodeBlock.of("$L", names.allocate("code"))
            : KeyCodes.encode(model, parts);
    TypeName selectorType = createSelectorType(RuntimeNames.CODED_KEY_SELECTOR, model, names);
    CodeBlock arguments = CodeBlock.of("this, $L, $L", codec, spec);
    OrderColumn.Score score = ordering.columns().get(0).score();
    boolean scored = score == OrderColumn.Score.EXACT || score == OrderColumn.Score.INEXACT;
    CodeBlock thresholdTest =
        CodeBlock.of("mayBeCompetitive($L, $L)", code, names.allocate("score"));
    return alwaysHasCode
        ? new KeyLookup(
            selectorType,
            arguments,
            CodeBlock.of("findGroup($L)", code),
            "addByCode",
            code,
            scored ? thresholdTest : null)
        : new KeyLookup(
            selectorType,
            arguments,
            CodeBlock.of("$L == null ? UNKNOWN : findGroup($L)", key, code),
            "addByKey",
            key,
            scored ? CodeBlock.of("$L == null || $L", key, thresholdTest) : null);
  }

  private static TypeName createSelectorType(ClassName kind, RankingModel model, Names names) {
    return ParameterizedTypeName.get(kind, model.row(), names.getKeyType());
  }
}
