package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;

// Prints: {Key[name=a, year=1]=2}
/** A public type of an exported package. */
public final class Check {
  private Check() {}

  /**
   * A row.
   *
   * @param name its name
   * @param year its year
   * @param value its value
   */
  public record Row(@GroupBy String name, @GroupBy int year, @OrderBy int value) {}

  /**
   * Prints a result.
   *
   * @param args unused
   */
  public static void main(String[] args) {
    System.out.println(Check_RowTopN.maxBy(List.of(new Row("a", 1, 2)), Row::value));
  }
}
