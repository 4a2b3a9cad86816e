package recordbuilder;

import java.util.List;

// Prints: {Key[shop=s, year=2026]=9}
public class Check {
  private static Sale sale(long total) {
    return SaleBuilder.builder().shop("s").year(2026).total(total).build();
  }

  public static Object run() {
    return SaleTopN.maxBy(List.of(sale(9), sale(4)), Sale::total);
  }
}
