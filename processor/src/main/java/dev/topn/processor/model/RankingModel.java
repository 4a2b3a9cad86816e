package dev.topn.processor.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;

/**
 * All that is needed to write one generated class.
 *
 * @param generated the class to write
 * @param isPublic whether that class is public
 * @param row the type of the rows
 * @param rowHasSubtypes whether that type may have subtypes
 * @param isRowImmutable whether nothing in a row can change
 * @param typeVariables the row type's variables, which every generated method declares
 * @param keyVariables those of them that the key's parts use
 * @param keys the parts of the key, in order; none if all rows form one group
 * @param orderings the rankings, sorted by name
 * @param takenNames names by which the user's types are reached, which must not be shadowed
 * @param suppressions the warnings that the user's own declarations would cause
 * @param usesJSpecify whether JSpecify's annotations are on the user's class path
 */
public record RankingModel(
    ClassName generated,
    boolean isPublic,
    TypeName row,
    boolean rowHasSubtypes,
    boolean isRowImmutable,
    List<TypeVariableName> typeVariables,
    List<TypeVariableName> keyVariables,
    List<KeyPart> keys,
    List<Ordering> orderings,
    Set<String> takenNames,
    List<String> suppressions,
    boolean usesJSpecify) {

  /** The simple name of the generated record for a key of several parts. */
  public static final String KEY_RECORD = "Key";

  /** JSpecify's annotation. */
  public static final ClassName NULLABLE = ClassName.get("org.jspecify.annotations", "Nullable");

  public RankingModel {
    typeVariables = List.copyOf(typeVariables);
    keyVariables = List.copyOf(keyVariables);
    keys = List.copyOf(keys);
    orderings = List.copyOf(orderings);
    takenNames = Set.copyOf(takenNames);
    suppressions = List.copyOf(suppressions);
  }

  /** Returns the name of the class that an annotated type gets. */
  public static ClassName getGeneratedName(ClassName type) {
    return ClassName.get(type.packageName(), String.join("_", type.simpleNames()) + "TopN");
  }

  public boolean hasKey() {
    return !keys.isEmpty();
  }

  public boolean hasCompositeKey() {
    return keys.size() > 1;
  }

  /** Marks a type as nullable, if the generated class can say so. */
  public TypeName markNullable(TypeName type) {
    return usesJSpecify ? type.annotated(AnnotationSpec.builder(NULLABLE).build()) : type;
  }
}
