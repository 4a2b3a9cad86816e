package dev.topn.tests.semantics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.tests.Program;
import dev.topn.tests.support.Serial;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys with very many {@code @GroupBy} members. */
class WideKeysTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({"int, 140", "String, 250", "double, 125", "boolean, 64"})
  void key_upToTheLimit_groupsAndSerializes(String type, int memberCount) throws Exception {
    try (URLClassLoader loader = compile(type, memberCount)) {
      var result = (Map<?, ?>) loader.loadClass("Wide").getMethod("run").invoke(null);

      assertThat(result).hasSize(1).asString().startsWith("{Key[part1=").endsWith("]=2}");
      assertThat(Serial.read(Serial.write(result), loader)).isEqualTo(result);
    }
  }

  @ParameterizedTest
  @CsvSource({"int, 251, 251", "long, 126, 252"})
  void key_pastTheLimit_reportsTheLimit(String type, int memberCount, int slotCount) {
    assertThatThrownBy(() -> compile(type, memberCount))
        .hasMessageContaining("need " + slotCount + " parameter slots, and the limit is 250");
  }

  private URLClassLoader compile(String type, int memberCount) throws IOException {
    String members =
        IntStream.rangeClosed(1, memberCount)
            .mapToObj(number -> "@GroupBy(%1$s) %2$s part%1$s;".formatted(number, type))
            .collect(joining());
    return Program.compile(
        directory,
        "Wide",
        """
        import dev.topn.annotations.*;
        public final class Wide {
          %s
          @OrderBy final int value;
          Wide(int value) { this.value = value; }
          public static Object run() {
            return WideTopN.maxBy(java.util.List.of(new Wide(1), new Wide(2)), row -> row.value);
          }
        }
        """
            .formatted(members));
  }
}
