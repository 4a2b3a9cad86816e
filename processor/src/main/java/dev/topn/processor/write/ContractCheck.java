package dev.topn.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.topn.processor.model.RankingModel;

/** Emits the check that the runtime is compatible with this processor's code. */
final class ContractCheck {
  /** The number in the runtime's {@code Contract}. */
  private static final int NUMBER = 3;

  private static final String VERSION = "0.3.0";

  private ContractCheck() {}

  /** A nested class needs its own, since deserializing it does not start the outer one. */
  static CodeBlock of(RankingModel model) {
    return CodeBlock.builder()
        .addStatement(
            "$T.require($S, $S, $L)",
            RuntimeNames.CONTRACT,
            model.generated().canonicalName(),
            VERSION,
            NUMBER)
        .build();
  }
}
