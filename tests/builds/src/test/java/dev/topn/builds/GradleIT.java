package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.tests.ChildProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("toolchains")
class GradleIT {
  private static final Path EXAMPLE = Path.of("../../examples/standalone/gradle");

  @TempDir Path project;

  @Test
  void incrementalBuild_regeneratesOnlyDependents() throws Exception {
    copyExample();
    assertThat(runSuccessfully()).contains("{tea=5}", "{c1=900}");
    FileTime purchase = getGenerationTime("Purchase");

    edit("Rating", "@OrderBy int", "@OrderBy(reversed = true) int");
    assertThat(runSuccessfully()).contains("{tea=3}", "{c1=900}");
    assertThat(getGenerationTime("Purchase")).isEqualTo(purchase);
    FileTime rating = getGenerationTime("Rating");

    edit("Event", "@GroupBy private", "private");
    edit(
        "Event",
        "public String getCustomer",
        "@GroupBy public int region() { return 7; } public String getCustomer");
    assertThat(runSuccessfully()).contains("{tea=3}", "{7=900}");
    assertThat(getGenerationTime("Rating")).isEqualTo(rating);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void privateFieldsInAnotherProject_neverLeaveStaleRanking(boolean runsProcessor)
      throws Exception {
    copyExample();
    Path library = Files.createDirectories(project.resolve("library/src/main/java/com/example"));
    Path event =
        Files.move(
            project.resolve("src/main/java/com/example/Event.java"), library.resolve("Event.java"));
    edit(
        event,
        "  protected Event",
        "private int region = 7; public int getRegion() { return region; } protected Event");
    String build = Files.readString(project.resolve("build.gradle"));
    Files.writeString(
        project.resolve("library/build.gradle"),
        runsProcessor ? build : build.replaceAll("annotationProcessor .*|'-Werror'", ""));
    Files.writeString(
        project.resolve("build.gradle"),
        build + "dependencies { implementation project(':library') }");
    Files.writeString(project.resolve("settings.gradle"), "include 'library'");

    if (runsProcessor) {
      assertThat(runSuccessfully()).contains("{c1=900}");
      edit(event, "@GroupBy private", "private");
      edit(event, "private int region", "@GroupBy private int region");
      assertThat(runSuccessfully()).contains("{7=900}");
    } else {
      assertThat(run().output())
          .contains(
              "com.example.Event.customer, inherited by com.example.Purchase, is a private field");
    }
  }

  private void copyExample() throws IOException {
    for (String part : List.of("src", "build.gradle", "settings.gradle")) {
      try (Stream<Path> files = Files.walk(EXAMPLE.resolve(part))) {
        for (Path file : files.toList()) {
          Files.copy(file, project.resolve(EXAMPLE.relativize(file).toString()));
        }
      }
    }
  }

  private String runSuccessfully() throws Exception {
    return run().assertSuccess();
  }

  private ChildProcess run() throws Exception {
    return Command.run(
        Command.requireVariable("GRADLE"),
        "--no-daemon",
        "--offline",
        "--gradle-user-home",
        Path.of("target/gradle-home").toAbsolutePath(),
        "-Dmaven.repo.local=" + System.getProperty("test.repository"),
        "--project-dir",
        project,
        ":run");
  }

  private void edit(String type, String from, String to) throws IOException {
    edit(project.resolve("src/main/java/com/example/" + type + ".java"), from, to);
  }

  private static void edit(Path file, String from, String to) throws IOException {
    assertThat(file).content().contains(from);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }

  private FileTime getGenerationTime(String type) throws IOException {
    return Files.getLastModifiedTime(
        project.resolve(
            "build/generated/sources/annotationProcessor/java/main/com/example/"
                + type
                + "TopN.java"));
  }
}
