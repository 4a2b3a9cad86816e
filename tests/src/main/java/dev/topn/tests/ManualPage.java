package dev.topn.tests;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Java of one page of the manual, as a program. A comment {@code // name: value} shows a value.
 */
public final class ManualPage {
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern SHOWN_VALUE = Pattern.compile("(?m)^// (\\w+): (.*)$");
  private static final Pattern TYPES =
      Pattern.compile("(?s)(?:@\\w+\\s+)?(?:public )?(?:record|class|interface) (\\w+).*");

  private final StringBuilder header =
      new StringBuilder(
          """
          package page;
          import dev.topn.annotations.*;
          import dev.topn.runtime.*;
          import java.util.*;
          import java.util.stream.*;
          """);
  private final Map<String, String> types = new HashMap<>();
  private final StringBuilder statements = new StringBuilder();
  private final List<String> excerpts = new ArrayList<>();

  public ManualPage(Path page) throws IOException {
    for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
      String code = block.group(1);
      Matcher type = TYPES.matcher(code);
      if (type.matches()) {
        types.put(type.group(1), code);
      } else if (code.startsWith("@Override")) {
        excerpts.add(code);
      } else {
        (code.startsWith("import ") ? header : statements).append(code);
      }
    }
  }

  /** Returns the blocks that quote generated code. */
  public List<String> getExcerpts() {
    return excerpts;
  }

  public List<String> getValuesShown() {
    return SHOWN_VALUE.matcher(statements).results().map(value -> value.group(2)).toList();
  }

  /** Compiles the page into a directory, runs it, and returns the values that it really has. */
  public List<String> run(Path directory) throws IOException, ReflectiveOperationException {
    Map<String, String> files = new HashMap<>(types);
    files.put(
        "Page",
        "public class Page { public static void run(List<String> shown) throws Exception { %s } }"
            .formatted(
                SHOWN_VALUE.matcher(statements).replaceAll("shown.add(String.valueOf($1));")));
    files.replaceAll((name, code) -> header + code);
    List<String> values = new ArrayList<>();
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = Program.compile(directory, files)) {
      // Hibernate and Spark look for the page's classes there.
      Thread.currentThread().setContextClassLoader(loader);
      loader.loadClass("page.Page").getMethod("run", List.class).invoke(null, values);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
    return values;
  }
}
