package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;

/** The runtime classes that generated code names. */
public final class RuntimeNames {
  private static final String API = "dev.topn.runtime";
  private static final String KERNEL = API + ".kernel";
  private static final String SPI = API + ".spi";

  public static final ClassName GENERATED = ClassName.get(KERNEL, "Contract", "Generated");

  static final ClassName RANKING = ClassName.get(API, "Ranking");
  static final ClassName TIES = ClassName.get(API, "Ties");
  static final ClassName ANNOTATED_RANKING = ClassName.get(KERNEL, "AnnotatedRanking");
  static final ClassName CODED_KEY_SELECTOR = ClassName.get(SPI, "CodedKeySelector");
  static final ClassName COLUMNS = ClassName.get(SPI, "ColumnComparisons");
  static final ClassName CANDIDATE_BLOCK = ClassName.get(SPI, "CandidateBlock");
  static final ClassName CONTRACT = ClassName.get(KERNEL, "Contract");
  static final ClassName KEY_CODEC = ClassName.get(SPI, "GroupKeyCodec");
  static final ClassName KEYS = ClassName.get(SPI, "GroupKeys");
  static final ClassName OBJECT_KEY_SELECTOR = ClassName.get(SPI, "ObjectKeySelector");
  static final ClassName OPTIONALS = ClassName.get(SPI, "OptionalColumns");
  static final ClassName ORDER_SNAPSHOT = ClassName.get(SPI, "OrderSnapshot");
  static final ClassName VALUE_SNAPSHOTS = ClassName.get(SPI, "ValueSnapshots");
  static final ClassName UNGROUPED_CALLS = ClassName.get(KERNEL, "UngroupedTopNCalls");

  static final ClassName SPEC = ClassName.get(SPI, "TopNSpec");
  static final ClassName SCORES = ClassName.get(SPI, "OrderScores");
  static final ClassName SELECTOR = ClassName.get(SPI, "TopNSelector");
  static final ClassName UNGROUPED_SELECTOR = ClassName.get(SPI, "UngroupedSelector");

  private RuntimeNames() {}
}
