package dev.topn.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import javax.tools.JavaFileObject;

/** Compiles sources in memory with the processor. */
final class Compilations {
  private static final String IMPORTS =
      "import dev.topn.annotations.GroupBy; import dev.topn.annotations.OrderBy; ";

  private Compilations() {}

  static JavaFileObject createSource(String name, String declarations) {
    return JavaFileObjects.forSourceString(
        "shop." + name, "package shop; " + IMPORTS + declarations);
  }

  static Compilation compile(List<JavaFileObject> sources) {
    return Compiler.javac().withProcessors(new TopNProcessor()).compile(sources);
  }
}
