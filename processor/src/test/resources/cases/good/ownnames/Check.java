package ownnames;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ties;
import java.util.List;

// Prints: {Key[n=1, key=k, size=2, rows=r, row=3, a=4, ties=5, group=6, hash=7, known=8, java=9]=2} 2 [Key[key=LAST, code=c, codec=true]]
public class Check {
  record Row(
      @GroupBy int n,
      @GroupBy String key,
      @GroupBy int size,
      @GroupBy String rows,
      @GroupBy int row,
      @GroupBy int a,
      @GroupBy int ties,
      @GroupBy int group,
      @GroupBy int hash,
      @GroupBy int known,
      @GroupBy int java,
      @OrderBy(1) int score,
      @OrderBy(2) int highest) {}

  record Single(@GroupBy int score, @OrderBy int row) {}

  record Packed(@GroupBy Ties key, @GroupBy char code, @GroupBy boolean codec, @OrderBy int row) {}

  static Row row(int highest) {
    return new Row(1, "k", 2, "r", 3, 4, 5, 6, 7, 8, 9, 0, highest);
  }

  public static Object run() {
    return Check_RowTopN.maxBy(List.of(row(1), row(2)), Row::highest)
        + " "
        + Check_SingleTopN.top(List.of(new Single(1, 1), new Single(1, 1)), 1, Ties.RANK).get(1).size()
        + " "
        + Check_PackedTopN.top(List.of(new Packed(Ties.LAST, 'c', true, 1)), 9).keySet();
  }
}
