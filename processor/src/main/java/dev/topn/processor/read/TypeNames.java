package dev.topn.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.topn.processor.model.RankingModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/**
 * Turns type mirrors into names that hold no element. It keeps {@code @Nullable}, and renames a
 * type variable that would hide another or the generated {@code Key}.
 */
final class TypeNames {
  private final List<? extends TypeParameterElement> variables;
  private final Map<Element, String> variableNames;

  private TypeNames(
      List<? extends TypeParameterElement> variables, Map<Element, String> variableNames) {
    this.variables = variables;
    this.variableNames = variableNames;
  }

  static TypeNames of(List<? extends TypeParameterElement> variables) {
    NameAllocator allocator = new NameAllocator();
    allocator.newName(RankingModel.KEY_RECORD);
    Map<Element, String> names = new HashMap<>();
    for (TypeParameterElement variable : variables) {
      names.put(variable, allocator.newName(variable.getSimpleName().toString()));
    }
    return new TypeNames(variables, names);
  }

  /** Names another static method's type variables as ours in the same positions. */
  TypeNames withAliases(List<? extends TypeParameterElement> others) {
    Map<Element, String> names = new HashMap<>(variableNames);
    for (int index = 0; index < Math.min(others.size(), variables.size()); index++) {
      names.put(others.get(index), getVariableName(variables.get(index)));
    }
    return new TypeNames(variables, names);
  }

  /** Returns the type variables with their bounds, as a declaration has them. */
  List<TypeVariableName> getDeclarations() {
    return variables.stream()
        .map(variable ->
            TypeVariableName.get(getVariableName(variable), getNames(variable.getBounds())))
        .toList();
  }

  /** Returns the declarations of the type variables that some types use. */
  List<TypeVariableName> getDeclarationsUsedBy(List<TypeMirror> types) {
    List<String> used =
        types.stream()
            .flatMap(type -> TypeFacts.findParts(type).stream())
            .filter(part -> part.getKind() == TypeKind.TYPEVAR)
            .map(part -> getVariableName(((TypeVariable) part).asElement()))
            .toList();
    return getDeclarations().stream().filter(variable -> used.contains(variable.name())).toList();
  }

  TypeName getName(TypeMirror type) {
    List<AnnotationSpec> nullable = findNullableAnnotations(type);
    return nullable.isEmpty() ? getPlainName(type) : getPlainName(type).annotated(nullable);
  }

  /** Returns any library's {@code @Nullable}. */
  static List<AnnotationSpec> findNullableAnnotations(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .map(mirror -> TypeFacts.getTypeElement(mirror.getAnnotationType()))
        .filter(annotation -> annotation.getSimpleName().contentEquals("Nullable"))
        .map(annotation -> AnnotationSpec.builder(ClassName.get(annotation)).build())
        .toList();
  }

  private TypeName getPlainName(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> getDeclaredName((DeclaredType) type);
      case ARRAY -> ArrayTypeName.of(getName(((ArrayType) type).getComponentType()));
      case TYPEVAR -> TypeVariableName.get(getVariableName(((TypeVariable) type).asElement()));
      case WILDCARD -> getWildcardName((WildcardType) type);
      default -> TypeName.get(type).withoutAnnotations();
    };
  }

  private TypeName getDeclaredName(DeclaredType type) {
    ClassName raw = ClassName.get(TypeFacts.getTypeElement(type));
    TypeName[] arguments = getNames(type.getTypeArguments());
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && !TypeContext.isStatic(type.asElement())
        && getPlainName(type.getEnclosingType()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(raw.simpleName(), List.of(arguments));
    }
    return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
  }

  private TypeName getWildcardName(WildcardType type) {
    if (type.getSuperBound() != null) {
      return WildcardTypeName.supertypeOf(getName(type.getSuperBound()));
    }
    return WildcardTypeName.subtypeOf(
        type.getExtendsBound() == null ? ClassName.OBJECT : getName(type.getExtendsBound()));
  }

  private TypeName[] getNames(List<? extends TypeMirror> types) {
    return types.stream().map(this::getName).toArray(TypeName[]::new);
  }

  private String getVariableName(Element variable) {
    return Objects.requireNonNullElse(
        variableNames.get(variable), variable.getSimpleName().toString());
  }
}
