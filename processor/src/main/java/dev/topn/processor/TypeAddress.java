package dev.topn.processor;

import com.palantir.javapoet.ClassName;
import dev.topn.processor.model.RankingModel;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Names a type from one round to the next, over which its element goes stale. */
record TypeAddress(String module, ClassName type) implements Comparable<TypeAddress> {
  private static final Comparator<TypeAddress> ORDER =
      Comparator.comparing(TypeAddress::module).thenComparing(TypeAddress::getName);

  /** Returns the type around a member. Eclipse reports a record component as a parameter. */
  static TypeElement findEnclosingType(Element member) {
    Element enclosing = member;
    while (!(enclosing instanceof TypeElement type)) {
      enclosing = Objects.requireNonNull(enclosing.getEnclosingElement());
    }
    return type;
  }

  static TypeAddress of(TypeElement type, Elements elements) {
    ModuleElement module = elements.getModuleOf(type);
    return new TypeAddress(
        module == null ? "" : module.getQualifiedName().toString(), ClassName.get(type));
  }

  /** Returns where this type's generated class goes. */
  TypeAddress toGenerated() {
    return new TypeAddress(module, RankingModel.getGeneratedName(type));
  }

  /** Returns where a top-level type of this package would be. */
  TypeAddress toPeer(String simpleName) {
    return new TypeAddress(module, ClassName.get(type.packageName(), simpleName));
  }

  /** Returns the other types that would generate the same: {@code A_Row} for {@code A.Row}. */
  List<TypeAddress> findCollidingTypes(Elements elements) {
    return findSpellings(null, String.join("_", type.simpleNames()), elements)
        .filter(other -> !other.equals(this))
        .toList();
  }

  private Stream<TypeAddress> findSpellings(
      @Nullable ClassName outer, String rest, Elements elements) {
    return IntStream.rangeClosed(1, rest.length())
        .filter(end -> end == rest.length() || rest.charAt(end) == '_')
        .boxed()
        .flatMap(end -> {
          String first = rest.substring(0, end);
          if (!SourceVersion.isName(first)) {
            return Stream.empty();
          }
          ClassName name =
              outer == null ? ClassName.get(type.packageName(), first) : outer.nestedClass(first);
          TypeAddress address = new TypeAddress(module, name);
          if (address.find(elements) == null) {
            return Stream.empty();
          }
          return end == rest.length()
              ? Stream.of(address)
              : findSpellings(name, rest.substring(end + 1), elements);
        });
  }

  String getName() {
    return type.canonicalName();
  }

  /** Goes down by simple names, since Eclipse reads a {@code $} in a qualified one as nesting. */
  @Nullable TypeElement find(Elements elements) {
    ModuleElement named = module.isEmpty() ? null : elements.getModuleElement(module);
    String top = type.topLevelClassName().canonicalName();
    TypeElement found =
        named == null ? elements.getTypeElement(top) : elements.getTypeElement(named, top);
    List<String> path = type.simpleNames();
    for (int depth = 1; found != null && depth < path.size(); depth++) {
      String name = path.get(depth);
      found =
          ElementFilter.typesIn(found.getEnclosedElements()).stream()
              .filter(nested -> nested.getSimpleName().contentEquals(name))
              .findFirst()
              .orElse(null);
    }
    return found;
  }

  TypeElement require(Elements elements) {
    return Objects.requireNonNull(find(elements), getName());
  }

  @Override
  public int compareTo(TypeAddress other) {
    return ORDER.compare(this, other);
  }
}
