package dev.topn.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecimalScoresTest {
  /**
   * Values at the edge between two scores, where a conversion that rounds twice would differ by
   * scale.
   */
  @Test
  void equalValues_anyScale_haveEqualScores() {
    Random random = new Random(3);
    for (int round = 0; round < 3000; round++) {
      double low = random.nextDouble(-1e12, 1e12);
      BigDecimal value =
          new BigDecimal(low)
              .add(new BigDecimal(Math.nextUp(low)))
              .divide(BigDecimal.TWO)
              .round(new MathContext(random.nextInt(14, 40)));
      for (int zeros : List.of(1, 9, 30, 70)) {
        assertThat(OrderScores.of(value.setScale(value.scale() + zeros), true))
            .as("%s", value)
            .isEqualTo(OrderScores.of(value, true));
      }
    }
  }

  @Test
  void scores_areMonotonicAndDistinguishCents() {
    List<Long> scores =
        Stream.of(
                "-1E+999999999",
                "-1E+400",
                "-92233720368547758080.5",
                "-1",
                "-1E-400",
                "0E+5",
                "0.000",
                "1E-999999999",
                "0.01",
                "9223372036854775807",
                "9223372036854775808",
                "1E+400")
            .map(text -> OrderScores.of(new BigDecimal(text), true))
            .toList();

    assertThat(scores).isSorted();
    assertThat(OrderScores.of(new BigDecimal("99999.98"), true))
        .isLessThan(OrderScores.of(new BigDecimal("99999.990000000000000000"), true));
  }
}
