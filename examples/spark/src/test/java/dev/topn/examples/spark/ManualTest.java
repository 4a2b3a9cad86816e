package dev.topn.examples.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.tests.ManualPage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  @Test
  void snippets_giveTheValuesShown(@TempDir Path directory) throws Exception {
    ManualPage page = new ManualPage(Path.of("../../docs/spark.md"));

    assertThat(page.run(directory)).isNotEmpty().isEqualTo(page.getValuesShown());
  }
}
