package dev.topn.builds;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Paths to packaged jars, taken from this test's own class path. */
final class Jars {
  private static final List<String> ALL =
      List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));

  static final String RUNTIME = join(find("topn-runtime"), find("topn-annotations"));
  static final String PROCESSOR = find("topn-processor");
  static final String JSPECIFY = find("jspecify");
  static final String LOMBOK = find("lombok");
  static final String ECJ = find("ecj");
  static final String RECORD_BUILDER =
      join(find("record-builder-processor"), find("record-builder-core"), find("javapoet"));
  static final String AUTO_VALUE = join(find("auto-value"), find("auto-value-annotations"));
  static final String IMMUTABLES = find("value");

  /** Error Prone and NullAway need too many jars to list, so this has all but other processors. */
  static final String CHECKERS =
      String.join(
          File.pathSeparator,
          ALL.stream()
              .filter(jar -> jar.endsWith(".jar"))
              .filter(jar ->
                  !join(LOMBOK, ECJ, RECORD_BUILDER, find("auto-value"), IMMUTABLES).contains(jar))
              .toList());

  private Jars() {}

  static String join(Object... entries) {
    return String.join(
        File.pathSeparator, List.of(entries).stream().map(Object::toString).toList());
  }

  private static String find(String artifact) {
    return ALL.stream()
        .filter(jar -> Path.of(jar).getFileName().toString().matches(artifact + "-[0-9.]+\\.jar"))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No packaged " + artifact + " in " + ALL));
  }
}
