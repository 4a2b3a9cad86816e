package nesting;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;

// Prints: {a=2} {b=1} Optional[7] Optional[x]
public class Check {
  interface A {
    record Row(@GroupBy String key, @OrderBy int value) {}
  }

  interface B {
    record Row(@GroupBy String key, @OrderBy(reversed = true) int value) {}

    enum Deeper {
      ;

      static class Deepest {
        @OrderBy int value = 7;
      }
    }
  }

  static class Outer<T extends Comparable<T>> {
    T shared;

    class Inner {
      @OrderBy
      T value() {
        return shared;
      }
    }
  }

  public static Object run() {
    Outer<String> outer = new Outer<>();
    outer.shared = "x";
    List<Outer<String>.Inner> inners = List.of(outer.new Inner());
    return Check_A_RowTopN.maxBy(List.of(new A.Row("a", 1), new A.Row("a", 2)), A.Row::value)
        + " "
        + Check_B_RowTopN.maxBy(List.of(new B.Row("b", 1), new B.Row("b", 2)), B.Row::value)
        + " "
        + Check_B_Deeper_DeepestTopN.maxBy(List.of(new B.Deeper.Deepest()), row -> row.value)
        + " "
        + Check_Outer_InnerTopN.maxBy(inners, row -> row.value());
  }
}
