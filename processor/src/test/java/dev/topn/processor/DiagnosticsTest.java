package dev.topn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.topn.annotations.OrderBy;
import dev.topn.processor.read.ErrorKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Each error in {@code cases/bad} is marked on its line with the problem and the name to show. */
class DiagnosticsTest {
  private static final Pattern MARK = Pattern.compile("// ([A-Z_]+) (\\S+)$");
  private static final String DETAIL = "%(\\d\\$)?s";

  @Test
  void badCases_oneCompilation_reportEachErrorOnItsLine() throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases/bad"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sources.add(JavaFileObjects.forResource(file.toUri().toURL()));
        List<String> lines = Files.readAllLines(file);
        for (int line = 0; line < lines.size(); line++) {
          Matcher kind = MARK.matcher(lines.get(line));
          if (kind.find()) {
            expected.add(
                ".*/%s:%s \\S*%s\\b.*%s"
                    .formatted(
                        file.getFileName(),
                        line + 1,
                        kind.group(2),
                        toMessagePattern(kind.group(1))));
          }
        }
      }
    }

    List<String> errors = getErrors(Compilations.compile(sources));

    assertThat(errors).hasSameSizeAs(expected);
    expected.forEach(pattern ->
        assertThat(errors)
            .filteredOn(e -> e.matches(pattern))
            .as(pattern + " in " + errors)
            .hasSize(1));
  }

  @Test
  void message_namesTypeMemberAndFix() {
    assertThat(getErrors(compile("Course", "record Course(@OrderBy Object earnings) {}")))
        .containsExactly(
            "shop/Course.java:1 shop.Course.earnings is of type java.lang.Object, which is not"
                + " Comparable to itself. Implement Comparable, or name a comparator with"
                + " @OrderBy(using = ...).");
  }

  @Test
  void unresolvedType_isReportedBesideCompilerError() {
    for (String declaration :
        List.of(
            "record Row(@GroupBy Missing key, @OrderBy int value) {}",
            "record Row(@GroupBy java.util.List<Missing> key, @OrderBy int value) {}",
            "record Row(@OrderBy(using = Missing.class) int value) {}",
            "record Row(@OrderBy(name = Missing.NAME) int value) {}",
            "class Row extends Missing { @OrderBy int value; }",
            "interface Row { @OrderBy static int value(Missing row) { return 0; } }")) {
      List<String> errors = getErrors(compile("Row", declaration));

      assertThat(errors).as(declaration).anyMatch(error -> error.contains("cannot find symbol"));
      assertThat(errors)
          .as(declaration)
          .filteredOn(error -> !error.contains("cannot find symbol"))
          .singleElement()
          .asString()
          .matches(".* shop.Row\\S* " + toMessagePattern("UNRESOLVED"));
    }
  }

  @Test
  void missingRuntime_isReported() throws Exception {
    File annotations =
        new File(OrderBy.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new TopNProcessor())
            .withClasspath(List.of(annotations))
            .compile(Compilations.createSource("Row", "record Row(@OrderBy int value) {}"));

    assertThat(getErrors(compilation))
        .singleElement()
        .asString()
        .endsWith("dev.topn:topn-runtime.");
  }

  @Test
  void manual_listsEveryMessage() throws IOException {
    String manual = Files.readString(Path.of("../docs/errors.md"));
    for (ErrorKind kind : ErrorKind.values()) {
      String cause = kind.getFormat().split("\\. [A-Z]", 2)[0];
      assertThat(manual).contains(cause.replaceAll(DETAIL, "…"));
    }
  }

  private static Compilation compile(String name, String declaration) {
    return Compilations.compile(List.of(Compilations.createSource(name, declaration)));
  }

  private static String toMessagePattern(String kind) {
    return Arrays.stream(ErrorKind.valueOf(kind).getFormat().split(DETAIL, -1))
        .map(Pattern::quote)
        .collect(Collectors.joining(".+"));
  }

  private static List<String> getErrors(Compilation compilation) {
    return compilation.errors().stream()
        .map(e ->
            e.getSource().getName() + ":" + e.getLineNumber() + " " + e.getMessage(Locale.ROOT))
        .toList();
  }

  @Test
  void compactSourceFile_reportsErrorOnTheAnnotatedType() {
    JavaFileObject source =
        JavaFileObjects.forSourceString(
            "Main",
            """
            import dev.topn.annotations.*;
            record Sale(@GroupBy String shop, @OrderBy int cents) {}
            class Outer { record Nested(@OrderBy int cents) {} }
            void main() {}
            """);

    assertThat(getErrors(Compilations.compile(List.of(source))))
        .hasSize(2)
        .anyMatch(
            error -> error.matches("Main.java:2 .*Sale " + toMessagePattern("COMPACT_SOURCE_FILE")))
        .anyMatch(error ->
            error.matches("Main.java:3 .*Nested " + toMessagePattern("COMPACT_SOURCE_FILE")));
  }
}
