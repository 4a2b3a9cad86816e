package dev.topn.tests.serialization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.runtime.Accumulator;
import dev.topn.tests.Program;
import dev.topn.tests.support.Serial;
import java.io.InvalidObjectException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An accumulator is stored, the row's class is edited and compiled again, and it is read. */
class ChangedClassTest {
  private static final String ROW =
      """
      import dev.topn.annotations.*;
      import dev.topn.runtime.*;
      public record Row(@GroupBy String shop, String city, @OrderBy int total, int items)
          implements java.io.Serializable {
        static Row of(String shop, int total) { return new Row(shop, "Oslo", total, -total); }
        public static Object filled() {
          var all = RowTopN.highest().accumulator(2, Ties.FIRST);
          for (int total = 0; total < 9; total++) all.add(of("s" + total % 3, total));
          return all;
        }
      }
      """;

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @GroupBy String shop | @GroupBy String store | grouped by (shop), but its rows are now grouped by (store)
          @GroupBy String shop, | String shop, @GroupBy | grouped by (shop), but its rows are now grouped by (city)
          @GroupBy String shop | String shop | grouped by (shop), but its rows are now grouped by ()
          @OrderBy int total, | int total, @OrderBy | ordered by (total), but its rows are now ordered by (items)
          @OrderBy | @OrderBy(reversed = true) | now ordered by (total reversed)
          static Row of | public String shop() { return ""; } static Row of | its 6 rows would now be 2 in 1 groups
          static Row of | public int total() { return items; } static Row of | in another order
          """)
  void deserialize_rankingChanged_isRejectedWithCause(String from, String to, String cause) {
    assertThatThrownBy(() -> deserializeWith(ROW.replace(from, to)))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContainingAll("RowTopN.highest()", cause);
  }

  @Test
  void deserialize_memberAdded_succeeds() throws Exception {
    assertThat(
            deserializeWith(
                ROW.replace("int items", "int items, String note").replace("-total", "0, null")))
        .hasSize(3)
        .allSatisfy((shop, rows) -> assertThat((List<?>) rows).hasSize(2));
  }

  @Test
  void deserialize_classMissing_namesIt() {
    assertThatThrownBy(() -> Serial.read(serializeOriginal()))
        .isInstanceOf(ClassNotFoundException.class)
        .hasMessageContaining("Row");
  }

  private byte[] serializeOriginal() throws Exception {
    try (URLClassLoader before = Program.compile(directory.resolve("before"), "Row", ROW)) {
      return Serial.write(before.loadClass("Row").getMethod("filled").invoke(null));
    }
  }

  private Map<?, ?> deserializeWith(String edited) throws Exception {
    try (URLClassLoader after = Program.compile(directory.resolve("after"), "Row", edited)) {
      return ((Accumulator<?, ?>) Serial.read(serializeOriginal(), after)).result();
    }
  }
}
