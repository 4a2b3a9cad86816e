package named;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import lombok.Value;

// Prints: 1 2
public class Check {
  @Value
  static class Offer {
    @GroupBy String item;
    @OrderBy(name = "cheapest", reversed = true) @OrderBy(name = "dearest") int cents;
  }

  public static Object run() {
    List<Offer> offers = List.of(new Offer("tea", 1), new Offer("tea", 2));
    return Check_OfferTopN.byCheapest().best(offers).get("tea").getCents()
        + " " + Check_OfferTopN.byDearest().best(offers).get("tea").getCents();
  }
}
