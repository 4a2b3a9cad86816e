package dev.topn.processor.read;

import com.palantir.javapoet.ClassName;
import dev.topn.processor.model.Access;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides how the generated class reads each well-formed member. */
final class Values {
  private final TypeContext context;
  private final Hierarchy hierarchy;
  private final TypeNames names;

  Values(TypeContext context, Hierarchy hierarchy, TypeNames names) {
    this.context = context;
    this.hierarchy = hierarchy;
    this.names = names;
  }

  /** Returns the member's value, or reports why it cannot be read and returns null. */
  @Nullable Value read(Member member) {
    if (!member.settings().resolved() || !TypeFacts.isResolved(getDeclaredType(context, member))) {
      context.report(member.element(), ErrorKind.UNRESOLVED);
      return null;
    }
    Value value = member.isField() ? readField(member) : readMethod(member);
    return value != null && context.requireVisible(member.element(), value.type())
        ? Optionals.unwrap(context, value)
        : null;
  }

  static TypeMirror getDeclaredType(TypeContext context, Member member) {
    TypeMirror type = context.getMemberType(member.element());
    return member.isField() ? type : ((ExecutableType) type).getReturnType();
  }

  private @Nullable Value readField(Member member) {
    Element field = member.element();
    String name = member.getName();
    TypeMirror type = context.getMemberType(field);
    if (member.isRecordComponent()) {
      Element accessor = Objects.requireNonNullElse(hierarchy.findMethod(name), field);
      return new Value(member, name, new Access.Method(name), accessor, type);
    }
    ExecutableElement getter = Getters.find(context, hierarchy, field);
    Access direct =
        hierarchy.isEntity() || mayBeOverridden(getter, field) ? null : findDirectAccess(field);
    if (direct != null) {
      return new Value(member, name, direct, field, type);
    }
    if (getter == null) {
      ErrorKind kind = hierarchy.isEntity() ? ErrorKind.ENTITY_WITHOUT_GETTER : ErrorKind.NO_GETTER;
      context.report(field, kind, Getters.getConventionalName(name));
      return null;
    }
    return readThroughCall(member, name, getter);
  }

  /** A subclass may answer a getter from elsewhere, as a proxy does, and leave the field empty. */
  private boolean mayBeOverridden(@Nullable ExecutableElement getter, Element field) {
    return getter != null
        && hierarchy.canReach(getter)
        && !TypeContext.isFinal(getter)
        && !TypeContext.isFinal(TypeFacts.getOwner(field))
        && (!hierarchy.isShadowed(field)
            || hierarchy.isSubtype(TypeFacts.getOwner(field), TypeFacts.getOwner(getter)));
  }

  private @Nullable Access findDirectAccess(Element field) {
    String name = field.getSimpleName().toString();
    if (!context.canAccess(field)) {
      return null;
    }
    if (hierarchy.canReach(field) && !hierarchy.isShadowed(field)) {
      return new Access.Field(name);
    }
    TypeMirror owner = hierarchy.asSuperclass(TypeFacts.getOwner(field));
    return context.findInaccessibleClass(owner) == null
        ? new Access.HiddenField(names.getName(owner), name)
        : null;
  }

  private @Nullable Value readMethod(Member member) {
    ExecutableElement declared = (ExecutableElement) member.element();
    ExecutableElement method =
        member.isStaticMethod() || !hierarchy.canOverride(declared)
            ? declared
            : Objects.requireNonNullElse(hierarchy.findMethod(member.getName()), declared);
    boolean isAccessor =
        context.type.getRecordComponents().stream()
            .anyMatch(component -> component.getSimpleName().contentEquals(member.getName()));
    return readThroughCall(
        member, isAccessor ? member.getName() : Getters.getPropertyName(member.getName()), method);
  }

  private @Nullable Value readThroughCall(
      Member member, String property, ExecutableElement method) {
    String name = method.getSimpleName().toString();
    if (!hierarchy.canReach(method)) {
      context.report(member.element(), ErrorKind.HIDDEN_METHOD, name, context.describePackage());
      return null;
    }
    if (hierarchy.isEntity()
        && TypeContext.isFinal(method)
        && !TypeContext.isFinal(context.type)
        && !TypeContext.isStatic(method)) {
      context.report(member.element(), ErrorKind.FINAL_IN_ENTITY, name);
      return null;
    }
    ExecutableType signature = (ExecutableType) context.getMemberType(method);
    TypeMirror checked = context.findCheckedException(signature.getThrownTypes());
    if (checked != null) {
      context.report(member.element(), ErrorKind.CHECKED_EXCEPTION, name, checked);
      return null;
    }
    Access access =
        member.isStaticMethod()
            ? new Access.StaticMethod(ClassName.get(context.type), name)
            : new Access.Method(name);
    return new Value(member, property, access, method, signature.getReturnType());
  }
}
