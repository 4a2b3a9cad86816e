package withlombok;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.Data;
import lombok.Getter;
import lombok.Value;
import lombok.experimental.Accessors;

// Prints: {true=2} {v=2} {f=2}
public class Check {
  @Data
  @AllArgsConstructor
  static class Mutable {
    @GroupBy private boolean isActive;
    @OrderBy private int xPos;
  }

  @Value
  static class Immutable {
    @GroupBy String key;
    @OrderBy int value;
  }

  @Getter
  @Accessors(fluent = true)
  @AllArgsConstructor
  static class Fluent {
    @GroupBy private final String key;
    @OrderBy private final int value;
  }

  public static Object run() {
    return Check_MutableTopN.maxBy(List.of(new Mutable(true, 1), new Mutable(true, 2)), Mutable::getXPos)
        + " "
        + Check_ImmutableTopN.maxBy(List.of(new Immutable("v", 2)), Immutable::getValue)
        + " "
        + Check_FluentTopN.maxBy(List.of(new Fluent("f", 2)), Fluent::value);
  }
}
