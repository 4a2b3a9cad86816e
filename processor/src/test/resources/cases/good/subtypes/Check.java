package subtypes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import java.util.Collections;
import java.util.List;
import java.util.Map;

// Prints: 7 7 7 7 [7, 5] 5 2 2
public class Check {
  interface Stamped {
    @GroupBy String account();

    @OrderBy @OrderBy(name = "time") long at();
  }

  record Payment(String account, long at, int cents) implements Stamped {}

  public static Object run() {
    List<Payment> payments = List.of(new Payment("a", 1, 5), new Payment("a", 2, 7));
    Map<String, Stamped> widened = Check_StampedTopN.maxBy(payments);
    Map<String, List<Stamped>> collected = payments.stream().collect(Check_StampedTopN.top(1));
    Ranking<Payment, String> byTime = Check_StampedTopN.byTime();
    return Check_StampedTopN.maxBy(payments).get("a").cents()
        + " " + payments.stream().collect(Check_StampedTopN.top(1)).get("a").get(0).cents()
        + " " + byTime.best(payments).get("a").cents()
        + " " + Collections.max(payments, Check_StampedTopN.comparator()).cents()
        + " " + Check_StampedTopN.top(payments, 2, Payment::cents).get("a")
        + " " + Check_StampedTopN.min(payments.get(0), payments.get(1)).cents()
        + " " + widened.get("a").at()
        + " " + collected.get("a").get(0).at();
  }
}
