package dev.topn.processor.read;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks that annotated members are of a form that gives a value for a row. */
final class MemberShapes {
  private MemberShapes() {}

  /** Returns whether the member is well formed, and reports it if not. */
  static boolean check(TypeContext context, Member member) {
    if (member.isField()) {
      return !TypeContext.isStatic(member.element())
          || reject(context, member, ErrorKind.STATIC_FIELD);
    }
    ExecutableElement method = (ExecutableElement) member.element();
    if (method.getReturnType().getKind() == TypeKind.VOID) {
      return reject(context, member, ErrorKind.VOID_METHOD);
    }
    if (member.isStaticMethod()) {
      return (method.getParameters().size() == 1 && !getRowType(member).getKind().isPrimitive())
          || reject(context, member, ErrorKind.STATIC_PARAMETERS);
    }
    if (!TypeContext.hasNoParameters(method)) {
      return reject(context, member, ErrorKind.HAS_PARAMETERS);
    }
    return method.getTypeParameters().isEmpty()
        || reject(context, member, ErrorKind.GENERIC_METHOD);
  }

  /** Reports it unless the well-formed members all read the same type of row. */
  static void checkSameRow(TypeContext context, List<Member> members) {
    List<Member> statics = members.stream().filter(Member::isStaticMethod).toList();
    if (statics.isEmpty()) {
      return;
    }
    Member first = statics.get(0);
    members.stream()
        .filter(member -> !member.isStaticMethod())
        .findFirst()
        .ifPresent(instance ->
            context.report(
                first.element(),
                ErrorKind.STATIC_AND_INSTANCE,
                ValidationError.getName(instance.element())));
    for (Member other : statics) {
      if (TypeFacts.isResolved(getRowType(other))
          && !haveSameParameterType(context, first, other)) {
        context.report(
            other.element(),
            ErrorKind.STATIC_TYPES_DIFFER,
            getRowType(other),
            ValidationError.getName(first.element()),
            getRowType(first));
      }
    }
  }

  /** Returns the parameter type of a static method. */
  static TypeMirror getRowType(Member staticMethod) {
    return ((ExecutableElement) staticMethod.element()).getParameters().get(0).asType();
  }

  private static boolean haveSameParameterType(TypeContext context, Member a, Member b) {
    ExecutableType first = (ExecutableType) a.element().asType();
    ExecutableType second = (ExecutableType) b.element().asType();
    if (first.getTypeVariables().isEmpty() && second.getTypeVariables().isEmpty()) {
      return context.types.isSameType(getRowType(a), getRowType(b));
    }
    // Eclipse compares the methods' names in isSubsignature, so compare what would be written.
    TypeNames names = TypeNames.of(((ExecutableElement) a.element()).getTypeParameters());
    List<? extends TypeParameterElement> variables =
        ((ExecutableElement) b.element()).getTypeParameters();
    if (variables.size() != first.getTypeVariables().size()) {
      return false;
    }
    TypeNames aligned = names.withAliases(variables);
    return names
        .getName(getRowType(a))
        .toString()
        .equals(aligned.getName(getRowType(b)).toString());
  }

  private static boolean reject(TypeContext context, Member member, ErrorKind kind) {
    context.report(member.element(), kind, member.kind());
    return false;
  }
}
