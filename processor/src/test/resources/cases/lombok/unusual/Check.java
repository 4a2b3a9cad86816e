package unusual;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.Getter;
import lombok.experimental.Accessors;

// Prints: {north=90} {true=4} {p=2}
public class Check {
  @Getter
  @AllArgsConstructor
  static class Sale {
    @GroupBy protected String region;
    @OrderBy int total;
  }

  /** Stands in for another row, and its own fields stay empty. */
  static class Proxy extends Sale {
    private final Sale target;

    Proxy(Sale target) {
      super(null, 0);
      this.target = target;
    }

    @Override
    public String getRegion() {
      return target.getRegion();
    }

    @Override
    public int getTotal() {
      return target.getTotal();
    }
  }

  static class Lazy {
    private int side;

    @GroupBy @Getter(lazy = true) private final boolean square = side > 0;
    @OrderBy @Getter(lazy = true) private final int area = side * side;

    Lazy(int side) {
      this.side = side;
    }
  }

  @Getter
  @Accessors(prefix = "m")
  @AllArgsConstructor
  static class Prefixed {
    @GroupBy private final String mKey;
    @OrderBy private final int mValue;
  }

  public static Object run() {
    return Check_SaleTopN.maxBy(List.of(new Sale("north", 10), new Proxy(new Sale("north", 90))), Sale::getTotal)
        + " "
        + Check_LazyTopN.maxBy(List.of(new Lazy(1), new Lazy(2)), Lazy::getArea)
        + " "
        + Check_PrefixedTopN.maxBy(List.of(new Prefixed("p", 1), new Prefixed("p", 2)), Prefixed::getValue);
  }
}
