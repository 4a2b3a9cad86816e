package dev.topn.builds;

import java.util.List;

class EclipseIT extends CompilerContract {

  /** The cases' own suppressions are meant for other tools. */
  @Override
  List<Object> getCompiler() {
    return List.of(
        JDK.resolve("bin/java"), "-jar", Jars.ECJ, "-25", "-failOnWarning", "-warn:-warningToken");
  }

  @Override
  long countErrors(String output) {
    return output.lines().filter(line -> line.matches("\\d+\\. ERROR.*")).count();
  }
}
