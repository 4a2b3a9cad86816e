package dev.topn.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedSourceVersion;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaterRoundsTest {
  /** Writes {@code shop.Late} in the second round. */
  @SupportedAnnotationTypes("*")
  @SupportedSourceVersion(SourceVersion.RELEASE_25)
  private static final class Slow extends AbstractProcessor {
    private final String late;
    private int round;

    Slow(String late) {
      this.late = late;
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
      if (++round <= 2) {
        String name = round == 1 ? "shop.Early" : "shop.Late";
        try (Writer file = processingEnv.getFiler().createSourceFile(name).openWriter()) {
          file.write(
              "package shop; import dev.topn.annotations.*; "
                  + (round == 1 ? "class Early {}" : late));
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
      return false;
    }
  }

  @Test
  void generatedType_ownAnnotations_isProcessed() {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new Slow("record Late(@OrderBy int value) {}"), new TopNProcessor())
            .compile(Compilations.createSource("Row", "record Row(@OrderBy int value) {}"));

    assertThat(compilation).generatedSourceFile("shop.LateTopN");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          record Row(@GroupBy Late key, @OrderBy int value) {} | record Late() {} | Map<Late, Row> maxBy
          record Row(@OrderBy Late value) {} | enum Late {} | Scores.of(row.value()
          class Row extends Late { @OrderBy int value; } | abstract class Late { @GroupBy long key; } | Map<Long, R>
          record Row(@OrderBy(using = Late.class) int value) {} | class Late implements java.util.Comparator<Object> { public int compare(Object a, Object b) { return 0; } } | new Late()
          interface Row { @OrderBy static int value(Late row) { return 0; } } | record Late() {} | Optional<Late>
          """)
  void unresolvedType_generatedLater_isDeferred(String row, String late, String generated) {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new Slow(late), new TopNProcessor())
            .compile(Compilations.createSource("Row", row));

    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("shop.RowTopN")
        .contentsAsUtf8String()
        .contains(generated);
  }
}
