package dev.topn.tests.support;

import dev.topn.tests.ChildProcess;
import java.util.List;

/** Runs a main class in another JVM. */
public final class Jvm {
  private Jvm() {}

  public static String run(String flag, Class<?> main, String... args) throws Exception {
    return ChildProcess.run(ChildProcess.createJavaCommand(List.of(flag), main, args))
        .assertSuccess();
  }
}
