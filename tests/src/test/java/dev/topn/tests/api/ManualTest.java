package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.tests.ManualPage;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/sql.md",
        "docs/annotations.md",
        "docs/rankings.md",
        "docs/recipes.md",
        "docs/leaderboards.md"
      })
  void snippets_giveTheValuesShown(String name, @TempDir Path directory) throws Exception {
    ManualPage page = new ManualPage(Path.of("..", name));

    assertThat(page.run(directory)).isNotEmpty().isEqualTo(page.getValuesShown());
    for (String excerpt : page.getExcerpts()) {
      assertThat(directory.resolve("page/CourseTopN.java"))
          .content()
          .containsIgnoringWhitespaces(excerpt);
    }
  }
}
