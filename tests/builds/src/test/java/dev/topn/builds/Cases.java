package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A directory of source cases. In a good one, each class {@code Check} says in a comment what its
 * {@code run()} returns. In the bad one, a comment marks each error.
 */
record Cases(Path directory) {
  private static final Pattern PRINTS = Pattern.compile("// Prints: (.*)");
  private static final Pattern EXPECTED_ERROR =
      Pattern.compile("// [A-Z_]+ (\\S+)$", Pattern.MULTILINE);

  static Cases named(String name) {
    return new Cases(Path.of("../../processor/src/test/resources/cases", name));
  }

  /** Prints what each named class's {@code run()} gives. */
  public static void main(String[] classes) throws ReflectiveOperationException {
    for (String name : classes) {
      System.out.println(Class.forName(name).getMethod("run").invoke(null));
    }
  }

  List<Path> listSources() throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  List<String> getExpectedOutput() throws IOException {
    return find(PRINTS);
  }

  /** Returns the name that each error's error starts with. */
  List<String> getExpectedErrors() throws IOException {
    return find(EXPECTED_ERROR);
  }

  void assertExpectedOutput(Path java, String classPath) throws Exception {
    List<String> checks =
        listSources().stream()
            .filter(file -> file.endsWith("Check.java"))
            .map(file ->
                directory
                    .relativize(file)
                    .toString()
                    .replace(".java", "")
                    .replaceAll("[/\\\\]", "."))
            .toList();
    String path = Jars.join(classPath, "target/test-classes");

    assertThat(
            Command.run(java, "-cp", path, Cases.class.getName(), checks).assertSuccess().lines())
        .isNotEmpty()
        .isEqualTo(getExpectedOutput());
  }

  private List<String> find(Pattern pattern) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path file : listSources()) {
      for (MatchResult match : pattern.matcher(Files.readString(file)).results().toList()) {
        found.add(match.group(1));
      }
    }
    return found;
  }
}
