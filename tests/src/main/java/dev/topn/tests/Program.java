package dev.topn.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Compiles source files with the processor, as a user's build would. */
public final class Program {
  private Program() {}

  public static URLClassLoader compile(Path directory, String name, String code)
      throws IOException {
    return compile(directory, Map.of(name, code));
  }

  public static URLClassLoader compile(Path directory, Map<String, String> codeByName)
      throws IOException {
    String classPath = System.getProperty("java.class.path");
    List<String> arguments =
        new ArrayList<>(
            List.of("-cp", classPath, "-processorpath", classPath, "-d", directory.toString()));
    for (Map.Entry<String, String> file : codeByName.entrySet()) {
      arguments.add(
          Files.writeString(
                  Files.createDirectories(directory).resolve(file.getKey() + ".java"),
                  file.getValue())
              .toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new))
        != 0) {
      throw new AssertionError(errors.toString(UTF_8));
    }
    return new URLClassLoader(new URL[] {directory.toUri().toURL()});
  }
}
