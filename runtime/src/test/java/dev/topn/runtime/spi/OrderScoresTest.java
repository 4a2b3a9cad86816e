package dev.topn.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrderScoresTest {
  @Property(seed = "1")
  void doubles_anyBits_scoreInSqlOrder(@ForAll long aBits, @ForAll long bBits) {
    double a = Double.longBitsToDouble(aBits);
    double b = Double.longBitsToDouble(bBits);
    int order = a == b ? 0 : Double.compare(a, b);

    assertThat(Long.compare(OrderScores.of(a, true), OrderScores.of(b, true))).isEqualTo(order);
    assertThat(Long.compare(OrderScores.of(b, false), OrderScores.of(a, false))).isEqualTo(order);
  }

  @Property(seed = "2")
  void nullValue_scoresBelowEveryDouble(@ForAll long bits, @ForAll boolean greatest) {
    assertThat(OrderScores.of((Double) null, greatest))
        .isLessThan(OrderScores.of(Double.longBitsToDouble(bits), greatest));
  }

  @Property(seed = "3", tries = 20_000)
  void strings_commonPrefix_scoresAreMonotonic(@ForAll long seed) {
    Random random = new Random(seed);
    String prefix = createText(random, random.nextInt(12));
    String a = prefix + createText(random, random.nextInt(5));
    String b = prefix + createText(random, random.nextInt(5));
    int order = Integer.signum(a.compareTo(b));

    assertThat(Long.compare(OrderScores.of(a, true), OrderScores.of(b, true))).isIn(order, 0);
    assertThat(Long.compare(OrderScores.of(b, false), OrderScores.of(a, false))).isIn(order, 0);
  }

  /** Mostly plain letters, with the characters on each side of a byte's ends, and surrogates. */
  private static String createText(Random random, int length) {
    char[] edges = {0, 1, 0x7F, 0x80, 0xFE, 0xFF, 0x100, 0x161, 0xD83D, 0xDE00, 0xE000, 0xFFFF};
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < length; index++) {
      text.append(random.nextInt(4) == 0 ? edges[random.nextInt(edges.length)] : 'a');
    }
    return text.toString();
  }

  @Property(seed = "4", tries = 2)
  void strings_scoreCoversEightCharacters(@ForAll boolean greatest) {
    assertThat(OrderScores.of("abcdefgh", greatest))
        .isNotEqualTo(OrderScores.of("abcdefgi", greatest))
        .isEqualTo(OrderScores.of("abcdefghi", greatest));
    assertThat(OrderScores.of("abc", greatest))
        .isNotEqualTo(OrderScores.of("abd", greatest))
        .isGreaterThan(OrderScores.of((String) null, greatest));
  }
}
