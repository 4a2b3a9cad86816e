package oddnames;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;

// Prints: true 2
@SuppressWarnings("UnicodeInCode")
public class Check {
  record Maß$L(@GroupBy String größe, @GroupBy int $N, @OrderBy int 価格$T) {}

  public static Object run() {
    var best = Check_Maß$LTopN.maxBy(List.of(new Maß$L("s", 1, 1), new Maß$L("s", 1, 2)));
    Check_Maß$LTopN.Key key = best.keySet().iterator().next();
    return (key.größe().equals("s") && key.$N() == 1) + " " + best.values().iterator().next().価格$T();
  }
}
