package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The ungrouped strategies order doubles as SQL does. The expected order is written out here. */
class UngroupedFloatingPointTest {
  /** Each inner array holds values that tie, and the arrays are in ascending order. */
  private static final double[][] PEER_GROUPS = {
    {Double.NEGATIVE_INFINITY},
    {-Double.MAX_VALUE},
    {-1},
    {-Double.MIN_VALUE},
    {-0.0, 0.0},
    {Double.MIN_VALUE},
    {1},
    {Math.nextUp(1.0)},
    {Double.MAX_VALUE},
    {Double.POSITIVE_INFINITY},
    {Double.NaN, Double.longBitsToDouble(-1)}
  };

  record Row(@OrderBy double value, int peerGroup, int id) {}

  @Property(tries = 1000, seed = "1")
  void top_edgeValues_matchesListedOrder(@ForAll long seed, @ForAll boolean isHighest) {
    Random random = new Random(seed);
    List<Row> rows =
        IntStream.range(0, random.nextInt(1, 16))
            .mapToObj(id -> {
              int peerGroup = random.nextInt(PEER_GROUPS.length);
              double[] values = PEER_GROUPS[peerGroup];
              return new Row(values[random.nextInt(values.length)], peerGroup, id);
            })
            .toList();
    int n = random.nextInt(1, 6);
    Ties ties = random.nextBoolean() ? Ties.FIRST : Ties.LAST;
    List<Row> sorted = new ArrayList<>(ties == Ties.FIRST ? rows : rows.reversed());
    sorted.sort(Comparator.comparingInt(row -> isHighest ? -row.peerGroup() : row.peerGroup()));
    List<Row> expected = sorted.subList(0, Math.min(n, sorted.size()));
    var ranking =
        isHighest
            ? UngroupedFloatingPointTest_RowTopN.highest()
            : UngroupedFloatingPointTest_RowTopN.lowest();

    assertThat(rows.stream().collect(ranking.top(n, ties)).get(null)).isEqualTo(expected);
    assertThat(ranking.top(rows, n, ties).get(null)).isEqualTo(expected);
  }
}
