package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

public class VersionsTest {

  @Test
  void sparkVersion_onClassPath_isRequestedVersion() {
    assertThat(TestSpark.getSession().version()).isEqualTo(System.getProperty("spark.version"));
  }
}
