package configured;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.Getter;

// Prints: {k=2} Optional[3]
public class Check {
  @Getter
  @AllArgsConstructor
  static final class Generated {
    @GroupBy String _key;
    @OrderBy int myTotalScore;
    int myScore;
  }

  static final class Written {
    @OrderBy int value = 3;

    int getValue() {
      return value;
    }
  }

  public static Object run() {
    return Check_GeneratedTopN.maxBy(List.of(new Generated("k", 1, 9), new Generated("k", 2, 0)), Generated::getTotalScore)
        + " "
        + Check_WrittenTopN.maxBy(List.of(new Written()), Written::getValue);
  }
}
