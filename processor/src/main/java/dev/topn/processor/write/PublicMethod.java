package dev.topn.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.topn.processor.model.Ordering;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Builds a public static method of one expression, and its Javadoc along with it. */
final class PublicMethod {
  private final MethodSpec.Builder method;
  private final CodeBlock.Builder throwsDoc = CodeBlock.builder();

  PublicMethod(String name, String summary) {
    this.method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addJavadoc("$L\n\n", summary);
  }

  static TypeName createIterableType(TypeName row) {
    return ParameterizedTypeName.get(
        ClassName.get(Iterable.class), WildcardTypeName.subtypeOf(row));
  }

  static String describe(Ordering ordering) {
    return ordering.columns().stream()
        .map(column -> "{@code " + column.name() + "}" + (column.reversed() ? " reversed" : ""))
        .collect(Collectors.joining(", then "));
  }

  static TypeName parameterize(Class<?> type, TypeName... arguments) {
    return ParameterizedTypeName.get(ClassName.get(type), arguments);
  }

  PublicMethod addTypeVariable(TypeVariableName variable, String doc) {
    method.addTypeVariable(variable).addJavadoc("@param <$L> $L\n", variable.name(), doc);
    return this;
  }

  PublicMethod addParameter(TypeName type, String name, String doc) {
    method.addParameter(type, name).addJavadoc("@param $L $L\n", name, doc);
    return this;
  }

  PublicMethod addRowsParameter(TypeName row) {
    return addParameter(createIterableType(row), "rows", "the rows")
        .addThrows(NullPointerException.class, "if a row is null");
  }

  PublicMethod addLimitParameter() {
    return addParameter(TypeName.INT, "n", "how many to keep")
        .addThrows(IllegalArgumentException.class, "if {@code n} is negative");
  }

  PublicMethod addMapperParameter(TypeName row, TypeName value) {
    return addParameter(
        parameterize(
            Function.class, WildcardTypeName.supertypeOf(row), WildcardTypeName.subtypeOf(value)),
        "mapper",
        "called once for each result row; it may return null");
  }

  PublicMethod addThrows(Class<? extends RuntimeException> exception, String doc) {
    throwsDoc.add("@throws $T $L\n", exception, doc);
    return this;
  }

  PublicMethod returns(TypeName type, String doc) {
    method.returns(type).addJavadoc("@return $L\n", doc);
    return this;
  }

  MethodSpec buildWithBody(String format, Object... arguments) {
    return method
        .addJavadoc(throwsDoc.build())
        .addStatement("return $L", CodeBlock.of(format, arguments))
        .build();
  }
}
