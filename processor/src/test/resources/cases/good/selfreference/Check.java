package selfreference;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import java.util.Map;

// Prints: {a=Row[key=a, value=2]}
public class Check {
  record Row(@GroupBy String key, @OrderBy int value) {
    static Map<String, Row> best(List<Row> rows) {
      return Check_RowTopN.maxBy(rows);
    }
  }

  record Pair(@GroupBy int left, @GroupBy int right, @OrderBy int value) {
    Check_PairTopN.Key key() {
      return Check_PairTopN.key(this);
    }
  }

  /** Its key exists only once another class of ours has been generated. */
  record Later(@GroupBy Check_PairTopN.Key key, @OrderBy int value) {}

  public static Object run() {
    return Row.best(List.of(new Row("a", 1), new Row("a", 2)));
  }
}
