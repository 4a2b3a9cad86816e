package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.tests.ChildProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Runs a compiler or a build tool. */
final class Command {
  private Command() {}

  /** Runs a command whose words are strings, paths or collections of them. */
  static ChildProcess run(Object... words) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    flatten(List.of(words), command);
    ProcessBuilder builder = new ProcessBuilder(command);

    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return ChildProcess.run(builder);
  }

  private static void flatten(Collection<?> words, List<String> command) {
    for (Object word : words) {
      if (word instanceof Collection<?> several) {
        flatten(several, command);
      } else {
        command.add(word.toString());
      }
    }
  }

  /** Returns a variable that names a tool. A missing tool fails the test. */
  static String requireVariable(String variable) {
    assertThat(System.getenv(variable)).as("the environment variable " + variable).isNotBlank();
    return System.getenv(variable);
  }
}
