package dev.topn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins whole generated files. After a deliberate change, run with {@code -Dgolden.update}. */
class GoldenFilesTest {

  /** The build tests run NullAway over the same sources. */
  @ParameterizedTest
  @ValueSource(strings = {"Course", "Reading", "Offer", "Sale", "Review"})
  void generatedSource_equalsGoldenFile(String name) throws IOException {
    Path source = Path.of("src/test/resources/cases/nullmarked/shop", name + ".java");
    String generated =
        Compilations.compile(List.of(JavaFileObjects.forResource(source.toUri().toURL())))
            .generatedSourceFile("shop." + name + "TopN")
            .orElseThrow()
            .getCharContent(true)
            .toString();
    Path golden = Path.of("src/test/resources/golden", name + "TopN.java");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(golden, generated);
    }
    assertThat(generated).isEqualTo(Files.readString(golden));
  }
}
