package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavacIT extends CompilerContract {
  /** Lombok's own use of Unsafe draws a warning from the JVM. */
  private static final String ALLOW_UNSAFE = "-J--sun-misc-unsafe-memory-access=allow";

  @Override
  List<Object> getCompiler() {
    return List.of(JDK.resolve("bin/javac"), "-Xlint:all", "-Werror");
  }

  @Override
  long countErrors(String output) {
    return output.lines().filter(line -> line.contains("error: ")).count();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombok_eitherProcessorOrder_compiles(boolean lombokFirst) throws Exception {
    Cases cases = Cases.named("lombok");
    String processors =
        lombokFirst
            ? Jars.join(Jars.LOMBOK, Jars.PROCESSOR)
            : Jars.join(Jars.PROCESSOR, Jars.LOMBOK);

    compile(
            List.of(getCompiler(), ALLOW_UNSAFE),
            cases,
            Jars.join(Jars.RUNTIME, Jars.LOMBOK),
            processors,
            "out")
        .assertSilentSuccess();
    cases.assertExpectedOutput(
        JDK.resolve("bin/java"), Jars.join(Jars.RUNTIME, work.resolve("out")));
  }

  @ParameterizedTest
  @CsvSource({
    "recordbuilder, true",
    "recordbuilder, false",
    "autovalue, true",
    "autovalue, false",
    "immutables, true",
    "immutables, false"
  })
  void copiedAnnotations_areIgnored(String other, boolean otherFirst) throws Exception {
    String jars =
        Map.of(
                "recordbuilder",
                Jars.RECORD_BUILDER,
                "autovalue",
                Jars.AUTO_VALUE,
                "immutables",
                Jars.IMMUTABLES)
            .get(other);
    Cases cases = Cases.named(other);
    String classPath = Jars.join(Jars.RUNTIME, jars);
    String processors =
        otherFirst ? Jars.join(jars, Jars.PROCESSOR) : Jars.join(Jars.PROCESSOR, jars);

    compile(List.of(getCompiler(), "-Xlint:-processing"), cases, classPath, processors, "out")
        .assertSilentSuccess();
    cases.assertExpectedOutput(JDK.resolve("bin/java"), Jars.join(classPath, work.resolve("out")));
    assertThat(new Cases(work.resolve("out")).listSources())
        .map(file -> file.getFileName().toString())
        .hasSizeGreaterThan(1)
        .filteredOn(name -> name.endsWith("TopN.java"))
        .containsExactly("SaleTopN.java");
  }

  @Test
  void moduleImports_ofRuntimeAndJavaSe_areNotAmbiguous() throws Exception {
    Path source =
        Files.writeString(
            work.resolve("Sale.java"),
            """
            import module dev.topn.runtime;
            import module java.base;
            import module java.compiler;

            @Generated("test")
            record Sale(@GroupBy String shop, @OrderBy long cents) {
              static List<Ranked<Sale>> rank(List<Sale> sales) {
                return SaleTopN.highest().rank(sales, 1, Ties.RANK);
              }
            }
            """);

    Command.run(
            getCompiler(),
            "-Xlint:-processing",
            "-p",
            Jars.RUNTIME,
            "--add-modules",
            "dev.topn.runtime",
            "-processorpath",
            Jars.PROCESSOR,
            "-d",
            work.resolve("out"),
            source)
        .assertSilentSuccess();
  }

  @Test
  void module_requiresOnlyTheRuntime() throws Exception {
    Cases cases = Cases.named("modular");
    Path out = Files.createDirectories(work.resolve("out"));
    Command.run(
            getCompiler(),
            "-Xdoclint:all/protected",
            "-p",
            Jars.RUNTIME,
            "-processorpath",
            Jars.PROCESSOR,
            "-d",
            out,
            cases.listSources())
        .assertSilentSuccess();

    assertThat(
            Command.run(
                    JDK.resolve("bin/java"),
                    "-p",
                    Jars.join(Jars.RUNTIME, out),
                    "-m",
                    "shop/shop.Check")
                .assertSuccess()
                .lines())
        .isEqualTo(cases.getExpectedOutput());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void generatedCode_passesDoclintErrorProneAndNullAway(boolean jspecifyMode) throws Exception {
    String classPath = buildLibraryClassPath();
    compile(getCompiler(), Cases.named("good"), classPath, Jars.PROCESSOR, "out")
        .assertSilentSuccess();
    List<Object> checkingCompiler =
        List.of(
            createCheckingCompiler("AnnotatedPackages=.*", jspecifyMode),
            "-proc:none",
            "-Xdoclint:all/package");

    compile(
            checkingCompiler,
            new Cases(work.resolve("out")),
            Jars.join(classPath, work.resolve("out")),
            Jars.CHECKERS,
            "checked")
        .assertSilentSuccess();
  }

  /** The case holds the source of each golden file, and code that calls what is generated. */
  @Test
  void nullMarkedPackage_passesNullAwayInJSpecifyMode() throws Exception {
    Cases cases = Cases.named("nullmarked");
    String classPath = Jars.join(Jars.RUNTIME, Jars.JSPECIFY);
    List<Object> checkingCompiler =
        List.of(createCheckingCompiler("OnlyNullMarked=true", true), "-Xlint:-processing");

    compile(checkingCompiler, cases, classPath, Jars.CHECKERS, "out").assertSilentSuccess();
    cases.assertExpectedOutput(JDK.resolve("bin/java"), Jars.join(classPath, work.resolve("out")));

    Path misuse = Files.createDirectories(work.resolve("misuse"));
    Files.writeString(
        misuse.resolve("Misuse.java"),
        """
        package shop;
        class Misuse {
          int getLength(java.util.List<Review> rows) {
            return ReviewTopN.top(rows, 1, Review::note).getFirst().length();
          }
        }
        """);
    assertThat(
            compile(
                    checkingCompiler,
                    new Cases(misuse),
                    Jars.join(classPath, work.resolve("out")),
                    Jars.CHECKERS,
                    "out")
                .output())
        .contains("Misuse.java:4: error: [NullAway]");
  }

  private List<Object> createCheckingCompiler(String scope, boolean jspecifyMode) throws Exception {
    return List.of(
        getCompiler(),
        Files.readAllLines(Path.of("../../.mvn/jvm.config")).stream()
            .map(flag -> "-J" + flag)
            .toList(),
        "-XDcompilePolicy=simple",
        "--should-stop=ifError=FLOW",
        "-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:%s -XepOpt:NullAway:JSpecifyMode=%s"
            .formatted(scope, jspecifyMode));
  }

  @Test
  void inheritedLazyGetter_subclassCompiledAlone_isFound() throws Exception {
    Path base = Files.createDirectories(work.resolve("base"));
    Path subclass = Files.createDirectories(work.resolve("subclass/lazy"));
    Files.writeString(
        base.resolve("Base.java"),
        """
        package lazy;
        import dev.topn.annotations.*;
        public abstract class Base {
          @GroupBy @lombok.Getter(lazy = true) private final boolean even = getId() % 2 == 0;
          @OrderBy(2) @lombok.Getter(lazy = true) private final long total = 10L * getId();
          abstract int getId();
        }
        """);
    Files.writeString(
        subclass.resolve("Check.java"),
        """
        package lazy;
        // Prints: {false=3, true=2}
        @lombok.AllArgsConstructor
        public class Check extends Base {
          @lombok.Getter private final int id;
          @dev.topn.annotations.OrderBy(1) final int level = 0;
          public static Object run() {
            return CheckTopN.maxBy(java.util.List.of(new Check(1), new Check(2), new Check(3)), Check::getId);
          }
        }
        """);
    List<Object> javac = List.of(getCompiler(), ALLOW_UNSAFE);
    String classPath =
        Jars.join(Jars.RUNTIME, Jars.LOMBOK, Files.createDirectories(work.resolve("out")));
    String processors = Jars.join(Jars.LOMBOK, Jars.PROCESSOR);
    Cases cases = new Cases(subclass.getParent());

    compile(javac, new Cases(base), classPath, processors, "out").assertSilentSuccess();
    compile(javac, cases, classPath, processors, "out").assertSilentSuccess();

    cases.assertExpectedOutput(JDK.resolve("bin/java"), classPath);
  }
}
