package dev.topn.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.topn.processor.model.KeyPart;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Emits the code of a key that is never null and fits in a {@code long}: one primitive, or small
 * parts.
 */
final class KeyCodes {
  private static final Map<TypeName, Integer> BITS =
      Map.of(
          TypeName.BOOLEAN,
          1,
          TypeName.BYTE,
          8,
          TypeName.SHORT,
          16,
          TypeName.CHAR,
          16,
          TypeName.INT,
          32);

  /** A class file cannot have more constants than these bits can number. */
  private static final int ENUM_BITS = 16;

  private KeyCodes() {}

  static boolean isPacked(RankingModel model) {
    return model.hasCompositeKey()
        && model.keys().stream().mapToInt(KeyCodes::countBits).sum() <= Long.SIZE;
  }

  static boolean alwaysHasCode(RankingModel model) {
    return isPacked(model)
        || (model.keys().size() == 1 && model.keys().get(0).erasure().isPrimitive());
  }

  private static int countBits(KeyPart part) {
    return part.isEnum() ? ENUM_BITS : BITS.getOrDefault(part.erasure(), Long.SIZE);
  }

  /** Returns the code, given each part's value. */
  static CodeBlock encode(RankingModel model, List<CodeBlock> parts) {
    if (!model.hasCompositeKey()) {
      KeyPart part = model.keys().get(0);
      boolean isOwnCode =
          !part.isEnum()
              && !part.mayBeNegativeZero()
              && !part.erasure().unbox().equals(TypeName.BOOLEAN);
      return isOwnCode
          ? parts.get(0)
          : CodeBlock.of("$T.encode($L)", RuntimeNames.KEYS, parts.get(0));
    }
    CodeBlock code = CodeBlock.of("0");
    for (int index = 0; index < parts.size(); index++) {
      code =
          CodeBlock.of(
              "$T.pack($L, $L, $L)",
              RuntimeNames.KEYS,
              code,
              parts.get(index),
              countBits(model.keys().get(index)));
    }
    return code;
  }

  static CodeBlock createCodec(RankingModel model, Names names) {
    KeyPart first = model.keys().get(0);
    if (model.hasCompositeKey()) {
      String key = names.allocate("key");
      String code = names.allocate("code");
      List<CodeBlock> parts =
          names.keyComponents.stream().map(name -> CodeBlock.of("$L.$L()", key, name)).toList();
      return CodeBlock.of(
          "$T.ofParts($T.class,$W$L -> $L,$W$L -> $L)",
          RuntimeNames.KEY_CODEC,
          names.getKeyRecord(),
          key,
          encode(model, parts),
          code,
          Expressions.createKey(model, names, unpack(model, code)));
    }
    return first.isEnum()
        ? CodeBlock.of("$T.ofEnum($T.values())", RuntimeNames.KEY_CODEC, first.erasure())
        : CodeBlock.of(
            "$T.$L",
            RuntimeNames.KEY_CODEC,
            first.erasure().unbox().toString().toUpperCase(Locale.ROOT));
  }

  private static List<CodeBlock> unpack(RankingModel model, String code) {
    List<CodeBlock> parts = new ArrayList<>();
    int below = model.keys().stream().mapToInt(KeyCodes::countBits).sum();
    for (KeyPart part : model.keys()) {
      below -= countBits(part);
      String bits = below == 0 ? code : "(" + code + " >> " + below + ")";
      if (part.isEnum()) {
        parts.add(
            CodeBlock.of(
                "$T.unpackConstant($T.values(), (char) $L)",
                RuntimeNames.KEYS,
                part.erasure(),
                bits));
      } else if (part.erasure().equals(TypeName.BOOLEAN)) {
        parts.add(CodeBlock.of("($L & 1) != 0", bits));
      } else {
        parts.add(CodeBlock.of("($T) $L", part.erasure(), bits));
      }
    }
    return parts;
  }

  static List<MethodSpec> createMethods(RankingModel model, Names names) {
    String row = names.allocate("row");
    return List.of(
        RankerEmitter.override("getKeyCodec")
            .returns(
                ParameterizedTypeName.get(
                    RuntimeNames.KEY_CODEC, names.getKeyType().withoutAnnotations()))
            .addStatement("return $L", createCodec(model, names))
            .build(),
        RankerEmitter.override("encodeKey")
            .addParameter(model.row(), row)
            .returns(long.class)
            .addStatement(
                "return $L",
                encode(
                    model,
                    model.keys().stream().map(part -> Expressions.readKeyPart(part, row)).toList()))
            .build());
  }
}
