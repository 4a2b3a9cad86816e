package dev.topn.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A finished child process.
 *
 * @param exitCode its exit code
 * @param output its standard output and standard error, interleaved
 */
public record ChildProcess(int exitCode, String output) {
  private static final Duration TIMEOUT = Duration.ofMinutes(5);

  /** Returns the command that runs a main class on this JVM's class path. */
  public static ProcessBuilder createJavaCommand(
      List<String> jvmFlags, Class<?> main, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmFlags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }

  /** Runs a command, and kills it with its descendants on a timeout or an interrupt. */
  public static ChildProcess run(ProcessBuilder command) throws IOException, InterruptedException {
    // A read from a pipe could block past the timeout.
    Path log = Files.createTempFile("child", ".log");
    Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      if (!process.waitFor(TIMEOUT)) {
        throw new AssertionError(
            "%s timed out after %s:%n%s"
                .formatted(command.command(), TIMEOUT, Files.readString(log)));
      }
      return new ChildProcess(process.exitValue(), Files.readString(log));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(log);
    }
  }

  /** Returns the output, if the exit code is 0. */
  public String assertSuccess() {
    if (exitCode != 0) {
      throw new AssertionError("Exit code %s:%n%s".formatted(exitCode, output));
    }
    return output;
  }

  /** Fails unless the exit code is 0 and the output is empty. */
  public void assertSilentSuccess() {
    if (!assertSuccess().isEmpty()) {
      throw new AssertionError("Unexpected output:\n" + output);
    }
  }
}
