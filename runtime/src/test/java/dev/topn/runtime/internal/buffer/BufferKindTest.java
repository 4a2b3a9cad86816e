package dev.topn.runtime.internal.buffer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Ties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BufferKindTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # n, ties,      incremental, eager, expected
          0,  FIRST,      false, false, TOP_1
          1,  LAST,       true,  true,  TOP_1
          2,  FIRST,      false, false, PACKED_SLOTS
          16, LAST,       true,  true,  PACKED_SLOTS
          17, FIRST,      false, false, SHARED_LOG
          17, LAST,       true,  false, QUICKSELECT
          17, FIRST,      true,  true,  SORTED_LIST
          1,  RANK,       false, false, QUICKSELECT
          1,  RANK,       true,  true,  SORTED_LIST
          1,  DENSE_RANK, false, false, SORTED_LIST
          """)
  void choose(int n, Ties ties, boolean isIncremental, boolean isEager, BufferKind expected) {
    assertThat(BufferKind.choose(n, ties, isIncremental, isEager)).isEqualTo(expected);
  }
}
