package proxies;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;

// Prints: {north=90} Optional[2]
public class Check {
  static class Sale {
    @GroupBy protected String region;
    @OrderBy public int total;

    Sale(String region, int total) {
      this.region = region;
      this.total = total;
    }

    public String getRegion() {
      return region;
    }

    public int getTotal() {
      return total;
    }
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

  /** No subclass can stand in for this one, so the field is what is read. */
  static final class Closed {
    @OrderBy int value;

    Closed(int value) {
      this.value = value;
    }

    int getValue() {
      return -value;
    }
  }

  public static Object run() {
    return Check_SaleTopN.maxBy(List.of(new Sale("north", 10), new Proxy(new Sale("north", 90))), Sale::getTotal)
        + " "
        + Check_ClosedTopN.maxBy(List.of(new Closed(1), new Closed(2)), row -> row.value);
  }
}
