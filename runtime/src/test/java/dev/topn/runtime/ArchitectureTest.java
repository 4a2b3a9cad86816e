package dev.topn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.topn.runtime.kernel.AnnotatedRanking;
import dev.topn.runtime.spi.CodedKeySelector;
import dev.topn.runtime.spi.ObjectKeySelector;
import dev.topn.runtime.spi.UngroupedSelector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The limits on the runtime's structure. */
class ArchitectureTest {
  private static final int MAX_CLASSES_PER_PACKAGE = 20;
  private static final int MAX_CLASS_CYCLE_SIZE = 8;

  private static final String API = "dev.topn.runtime";
  private static final List<String> PACKAGES_TOP_DOWN =
      Stream.of(
              "",
              ".kernel",
              ".internal.serialization",
              ".internal.leaderboard",
              ".internal.notification",
              ".internal.execution",
              ".internal.parallel",
              ".spi",
              ".internal.results",
              ".internal.table",
              ".internal.keys",
              ".internal.buffer",
              ".internal.support")
          .map(suffix -> API + suffix)
          .toList();

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .importUrl(Ranking.class.getProtectionDomain().getCodeSource().getLocation());

  /** The top-level classes that each one uses. A nested class counts as its top-level class. */
  private static final Map<String, Set<String>> DEPENDENCIES = findDependencies();

  private static Map<String, Set<String>> findDependencies() {
    Map<String, Set<String>> dependencies = new HashMap<>();
    for (JavaClass type : RUNTIME) {
      if (type.getName().startsWith(API) && !type.getSimpleName().equals("package-info")) {
        type.getDirectDependenciesFromSelf().stream()
            .map(dependency -> getTopLevelName(dependency.getTargetClass().getBaseComponentType()))
            .filter(name -> name.startsWith(API))
            .forEach(
                dependencies.computeIfAbsent(getTopLevelName(type), _ -> new HashSet<>())::add);
      }
    }
    return dependencies;
  }

  private static String getTopLevelName(JavaClass type) {
    return type.getName().replaceAll("\\$.*", "");
  }

  private static String getPackageName(String className) {
    return className.substring(0, className.lastIndexOf('.'));
  }

  /** Any package may name the API's types, and only the kernel may call its factories. */
  @Test
  void packages_useOnlyThoseBelowThem() {
    assertThat(DEPENDENCIES.keySet())
        .map(ArchitectureTest::getPackageName)
        .hasSameElementsAs(PACKAGES_TOP_DOWN);
    DEPENDENCIES.forEach((user, used) -> {
      String userPackage = getPackageName(user);
      List<String> above = PACKAGES_TOP_DOWN.subList(0, PACKAGES_TOP_DOWN.indexOf(userPackage));
      assertThat(used)
          .as(user)
          .map(ArchitectureTest::getPackageName)
          .noneMatch(name -> above.contains(name) && !name.equals(API));
      if (PACKAGES_TOP_DOWN.indexOf(userPackage) > 1) {
        assertThat(used).as(user).doesNotContain(Ranking.class.getName(), TopNKryo.class.getName());
      }
    });
  }

  @Test
  void packages_haveAtMost20Classes() {
    assertThat(
            DEPENDENCIES.keySet().stream()
                .collect(Collectors.groupingBy(ArchitectureTest::getPackageName)))
        .allSatisfy(
            (_, classes) -> assertThat(classes).hasSizeLessThanOrEqualTo(MAX_CLASSES_PER_PACKAGE));
  }

  @Test
  void classCycles_haveAtMost8Members() {
    Map<String, Set<String>> reachable = new HashMap<>();
    DEPENDENCIES
        .keySet()
        .forEach(name -> reachable.put(name, collectReachable(name, new HashSet<>())));

    reachable.forEach((name, targets) ->
        assertThat(targets.stream().filter(target -> reachable.get(target).contains(name)))
            .hasSizeLessThanOrEqualTo(MAX_CLASS_CYCLE_SIZE));
  }

  private static Set<String> collectReachable(String name, Set<String> visited) {
    if (visited.add(name)) {
      DEPENDENCIES.get(name).forEach(target -> collectReachable(target, visited));
    }
    return visited;
  }

  @Test
  void module_exportsOnlyApiKernelAndSpi() throws IOException {
    assertThat(Files.readAllLines(Path.of("../runtime/src/main/java/module-info.java")))
        .filteredOn(line -> line.contains("exports "))
        .containsExactly(
            "  exports " + API + ";",
            "  exports " + API + ".kernel;",
            "  exports " + API + ".spi;");
  }

  /** Generated code inherits them, and a member type would hide a user's class of its name. */
  @Test
  void superclassesOfGeneratedCode_haveNoMemberTypes() {
    assertThat(
            Stream.of(
                    AnnotatedRanking.class,
                    CodedKeySelector.class,
                    ObjectKeySelector.class,
                    UngroupedSelector.class)
                .flatMap(ArchitectureTest::findMemberTypes))
        .isEmpty();
  }

  private static Stream<Class<?>> findMemberTypes(Class<?> type) {
    return Stream.concat(
        Stream.of(type.getDeclaredClasses()),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(ArchitectureTest::findMemberTypes));
  }
}
