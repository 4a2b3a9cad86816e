package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.tests.ChildProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold under every compiler. */
abstract class CompilerContract {
  static final Path JDK = Path.of(System.getProperty("java.home"));

  @TempDir Path work;

  /** Returns the command up to its paths and sources. It turns warnings into errors. */
  abstract List<Object> getCompiler();

  /** Returns how many errors a compiler's output reports. */
  abstract long countErrors(String output);

  @Test
  void goodCases_compileWithoutWarningsAndGiveExpectedOutput() throws Exception {
    Cases good = Cases.named("good");
    String classPath = buildLibraryClassPath();
    compile(getCompiler(), good, classPath, Jars.PROCESSOR, "out").assertSilentSuccess();
    good.assertExpectedOutput(JDK.resolve("bin/java"), Jars.join(classPath, work.resolve("out")));

    List<Object> plainJavac = List.of(JDK.resolve("bin/javac"));
    compile(plainJavac, good, classPath, Jars.PROCESSOR, "again").assertSuccess();
    assertThat(readGeneratedSources("out")).isNotEmpty().isEqualTo(readGeneratedSources("again"));
  }

  @Test
  void badCases_reportOneErrorEachAndGenerateTheValidType() throws Exception {
    Cases bad = Cases.named("bad");
    ChildProcess result = compile(getCompiler(), bad, Jars.RUNTIME, Jars.PROCESSOR, "out");

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.output()).doesNotContain("\tat ");
    assertThat(countErrors(result.output()))
        .as(result.output())
        .isEqualTo(bad.getExpectedErrors().size());
    for (String name : bad.getExpectedErrors()) {
      assertThat(result.output())
          .containsPattern(
              "(?m)(^|error: |ERROR: )[\\w.]*"
                  + Pattern.quote(name)
                  + ",? (is|has|needs|returns|takes|would|uses|inherited) ");
    }
    assertThat(work.resolve("out/mistakes/InnocentTopN.java")).exists();
  }

  @ParameterizedTest
  @CsvSource({"A, A_Row", "A_Row, A"})
  void sameGeneratedName_separateCompilations_isReported(String first, String second)
      throws Exception {
    Map<String, String> sources =
        Map.of(
            "A", "class A { record Row(@dev.topn.annotations.OrderBy int value) {} }",
            "A_Row", "record A_Row(@dev.topn.annotations.OrderBy int value) {}");
    for (String name : sources.keySet()) {
      Files.writeString(
          Files.createDirectories(work.resolve(name)).resolve(name + ".java"),
          "package p; " + sources.get(name));
    }
    String classPath =
        Jars.join(Jars.RUNTIME, Jars.JSPECIFY, Files.createDirectories(work.resolve("out")));
    compile(getCompiler(), new Cases(work.resolve(first)), classPath, Jars.PROCESSOR, "out")
        .assertSuccess();
    Map<Path, String> generated = readGeneratedSources("out");

    ChildProcess result =
        compile(getCompiler(), new Cases(work.resolve(second)), classPath, Jars.PROCESSOR, "out");

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.output())
        .containsPattern("p.A[._]Row would generate p.A_RowTopN, as p.A[._]Row does");
    assertThat(readGeneratedSources("out")).isEqualTo(generated);
  }

  String buildLibraryClassPath() throws Exception {
    List<Object> javac = List.of(JDK.resolve("bin/javac"));
    compile(javac, Cases.named("library"), Jars.RUNTIME, Jars.PROCESSOR, "library").assertSuccess();
    Path jar = work.resolve("library.jar");
    Command.run(
            JDK.resolve("bin/jar"),
            "cf",
            jar,
            "-C",
            work.resolve("library"),
            "library/Stamped.class",
            "-C",
            work.resolve("library"),
            "library/Rated.class")
        .assertSuccess();
    return Jars.join(Jars.RUNTIME, Jars.JSPECIFY, jar);
  }

  ChildProcess compile(
      List<?> compiler, Cases cases, String classPath, String processorPath, String into)
      throws Exception {
    Path out = Files.createDirectories(work.resolve(into));
    return Command.run(
        compiler,
        "-encoding",
        "UTF-8",
        "-cp",
        classPath,
        "-processorpath",
        processorPath,
        "-d",
        out,
        "-s",
        out,
        cases.listSources());
  }

  private Map<Path, String> readGeneratedSources(String directory) throws IOException {
    Map<Path, String> sources = new TreeMap<>();
    for (Path file : new Cases(work.resolve(directory)).listSources()) {
      sources.put(work.resolve(directory).relativize(file), Files.readString(file));
    }
    return sources;
  }
}
