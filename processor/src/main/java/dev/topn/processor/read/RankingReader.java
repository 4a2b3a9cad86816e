package dev.topn.processor.read;

import com.palantir.javapoet.ClassName;
import dev.topn.processor.model.Ordering;
import dev.topn.processor.model.RankingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one type into a model. It goes on past an error, so that all are reported together. */
public final class RankingReader {
  private final TypeContext context;
  private final Hierarchy hierarchy;

  private RankingReader(TypeContext context) {
    this.context = context;
    this.hierarchy = new Hierarchy(context);
  }

  public static ReadResult read(TypeElement type, ProcessingEnvironment environment) {
    TypeContext context = new TypeContext(type, environment);
    RankingModel model = new RankingReader(context).read();
    return new ReadResult(context.getErrors().isEmpty() ? model : null, context.getErrors());
  }

  /** Whether a type, which may have been compiled before, gets a generated class. */
  public static boolean generates(TypeElement type, ProcessingEnvironment environment) {
    return !PrivateFieldAnnotations.describe(type).isEmpty()
        || (!Members.findDeclared(type).isEmpty() && read(type, environment).model() != null);
  }

  private @Nullable RankingModel read() {
    if (!hierarchy.isResolved()) {
      context.report(context.type, ErrorKind.UNRESOLVED);
      return null;
    }
    List<Member> all = Members.find(context, hierarchy);
    List<Member> members =
        all.stream().filter(member -> MemberShapes.check(context, member)).toList();
    if (isOnlyForSubtypes(all, members)) {
      members.stream()
          .filter(member -> member.kind() == AnnotationKind.GROUP_BY)
          .forEach(
              member -> KeyParts.check(context, member, Values.getDeclaredType(context, member)));
      return null;
    }
    if (all.stream().noneMatch(member -> member.kind() == AnnotationKind.ORDER_BY)) {
      reportNoOrder();
    }
    Member firstStatic = members.stream().filter(Member::isStaticMethod).findFirst().orElse(null);
    TypeMirror row =
        firstStatic == null ? context.type.asType() : MemberShapes.getRowType(firstStatic);
    Element rowSubject = firstStatic == null ? context.type : firstStatic.element();
    if (!TypeFacts.isResolved(row)) {
      context.report(rowSubject, ErrorKind.UNRESOLVED);
      return null;
    }
    MemberShapes.checkSameRow(context, members);
    if (context.requireVisible(context.type, context.types.erasure(context.type.asType()))) {
      context.requireVisible(rowSubject, row);
    }
    TypeNames names = createTypeNames(firstStatic, members);
    List<Member> keyMembers =
        members.stream().filter(member -> member.kind() == AnnotationKind.GROUP_BY).toList();
    List<Value> keys = readValues(keyMembers, AnnotationKind.GROUP_BY, names);
    Map<String, List<Value>> orders = new TreeMap<>();
    RankingNames.groupByName(context, members)
        .forEach((name, columns) ->
            orders.put(name, readValues(columns, AnnotationKind.ORDER_BY, names)));
    keys.forEach(key -> KeyParts.check(context, key.member(), key.type()));
    KeyParts.checkSize(context, keys);
    orders
        .values()
        .forEach(columns -> columns.forEach(column -> OrderColumns.check(context, column)));
    return context.getErrors().isEmpty() ? createModel(row, names, keys, orders) : null;
  }

  private void reportNoOrder() {
    hierarchy.getLevels().stream()
        .flatMap(level -> level.getEnclosedElements().stream())
        .flatMap(Annotations::getNames)
        .filter(name ->
            name.endsWith(".OrderBy") && !name.equals(AnnotationKind.ORDER_BY.getQualifiedName()))
        .findFirst()
        .ifPresentOrElse(
            other -> context.report(context.type, ErrorKind.OTHER_ORDER_BY, other),
            () -> context.report(context.type, ErrorKind.NO_ORDER));
  }

  /** An abstract type may leave its order, or the order's type, for subtypes to supply. */
  private boolean isOnlyForSubtypes(List<Member> all, List<Member> wellFormed) {
    boolean isAbstract =
        context.type.getKind().isInterface()
            || (context.type.getKind() == ElementKind.CLASS
                && context.type.getModifiers().contains(Modifier.ABSTRACT));
    if (!isAbstract || all.stream().anyMatch(Member::isStaticMethod)) {
      return false;
    }
    return all.stream().noneMatch(member -> member.kind() == AnnotationKind.ORDER_BY)
        || wellFormed.stream().anyMatch(this::leavesOrderTypeOpen);
  }

  private boolean leavesOrderTypeOpen(Member member) {
    TypeMirror type = Values.getDeclaredType(context, member);
    return member.kind() == AnnotationKind.ORDER_BY
        && member.settings().using() == null
        && type.getKind() == TypeKind.TYPEVAR
        && TypeFacts.isResolved(type)
        && !OrderColumns.isComparable(context, type);
  }

  private TypeNames createTypeNames(@Nullable Member firstStatic, List<Member> members) {
    if (firstStatic == null) {
      List<TypeParameterElement> variables = new ArrayList<>();
      Element level = context.type;
      while (level instanceof TypeElement type) {
        variables.addAll(0, type.getTypeParameters());
        boolean isInner = type.getKind() == ElementKind.CLASS && !TypeContext.isStatic(type);
        level = isInner ? type.getEnclosingElement() : null;
      }
      return TypeNames.of(variables);
    }
    TypeNames names = TypeNames.of(((ExecutableElement) firstStatic.element()).getTypeParameters());
    for (Member member : members) {
      if (member.isStaticMethod()) {
        names = names.withAliases(((ExecutableElement) member.element()).getTypeParameters());
      }
    }
    return names;
  }

  private List<Value> readValues(List<Member> members, AnnotationKind kind, TypeNames names) {
    Values values = new Values(context, hierarchy, names);
    return Numbering.sort(context, members, kind).stream()
        .map(values::read)
        .filter(Objects::nonNull)
        .toList();
  }

  private RankingModel createModel(
      TypeMirror row, TypeNames names, List<Value> keys, Map<String, List<Value>> orders) {
    List<Value> values =
        Stream.concat(keys.stream(), orders.values().stream().flatMap(List::stream)).toList();
    ReferencedSymbols symbols = new ReferencedSymbols(context, row, values);
    Set<String> takenNames = symbols.findTakenNames();
    if (keys.size() > 1 && takenNames.contains(RankingModel.KEY_RECORD)) {
      context.report(context.type, ErrorKind.KEY_SHADOWED);
    }
    boolean isPublic =
        TypeFacts.findClasses(context.types.erasure(context.type.asType())).stream()
            .allMatch(level -> level.getModifiers().contains(Modifier.PUBLIC));
    return new RankingModel(
        RankingModel.getGeneratedName(ClassName.get(context.type)),
        isPublic,
        names.getName(row).withoutAnnotations(),
        TypeFacts.mayHaveSubtypes(row),
        Immutability.isImmutable(row),
        names.getDeclarations(),
        names.getDeclarationsUsedBy(keys.stream().map(Value::type).toList()),
        keys.stream().map(key -> KeyParts.read(context, names, key)).toList(),
        orders.entrySet().stream()
            .map(named -> createOrdering(named.getKey(), row, keys, named.getValue()))
            .toList(),
        takenNames,
        symbols.findSuppressions(isPublic),
        symbols.canUseJSpecify());
  }

  private Ordering createOrdering(
      String name, TypeMirror row, List<Value> keys, List<Value> columns) {
    return new Ordering(
        name,
        columns.stream().map(column -> OrderColumns.read(context, row, column)).toList(),
        !Stream.concat(keys.stream(), columns.stream())
            .allMatch(value -> Immutability.isFixed(row, value)));
  }
}
