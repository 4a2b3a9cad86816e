package dev.topn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The invoker plugin has built and run the stand-alone Maven projects by now. */
class MavenIT {
  @Test
  void mavenProject_printsItsResult() {
    assertThat(Path.of("target/projects/maven/build.log"))
        .content()
        .contains("{Java=2013, dotNET=2013}");
  }

  @Test
  @Tag("toolchains")
  void kotlinProject_printsItsResults() {
    assertThat(Path.of("target/projects/kotlin/build.log"))
        .content()
        .contains("{Key[genre=noir, isSilent=false]=Laura}", "{noir=Chinatown}");
  }

  @Test
  void springBootProject_passesItsTests() {
    assertThat(Path.of("target/applications/spring-boot/build.log"))
        .content()
        .contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
  }

  @Test
  void processorJar_hasOnlyShadedClasses() throws IOException {
    try (JarFile jar = new JarFile(Jars.PROCESSOR)) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .anyMatch(name -> name.endsWith("/JavaFile.class"))
          .allMatch(name -> name.startsWith("dev/topn/processor/"));
    }
  }

  @Test
  void readmeSnippets_matchMavenProject() throws IOException {
    String pom =
        Files.readString(Path.of("../../examples/standalone/maven/pom.xml")).replaceAll("\\s", "");

    assertThat(
            Pattern.compile("(?s)```xml\n(.*?)```")
                .matcher(Files.readString(Path.of("../../README.md")))
                .results())
        .hasSize(2)
        .allSatisfy(snippet -> assertThat(pom).contains(snippet.group(1).replaceAll("\\s", "")));
  }
}
