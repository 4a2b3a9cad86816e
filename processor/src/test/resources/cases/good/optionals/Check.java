package optionals;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

// Prints: [b, c, a] [c, b, a] {null=2, k=1} Optional[two] Optional[empty] [Optional[k]]
public class Check {
  record Rated(String name, @OrderBy Optional<Integer> stars) {}

  static class Wrapping {
    @GroupBy private final String key;
    @OrderBy private final Integer value;

    Wrapping(String key, Integer value) {
      this.key = key;
      this.value = value;
    }

    Optional<String> getKey() {
      return Optional.ofNullable(key);
    }

    OptionalInt getValue() {
      return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
  }

  record Several(
      String name,
      @OrderBy(1) OptionalLong first,
      @OrderBy(2) OptionalDouble second,
      @OrderBy(3) Optional<? extends String> third,
      @OrderBy(value = 4, using = ByLength.class) Optional<String> fourth) {}

  static class ByLength implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
      return a.length() - b.length();
    }
  }

  static class EmptyIsGreatest implements Comparator<Optional<String>> {
    @Override
    public int compare(Optional<String> a, Optional<String> b) {
      return Boolean.compare(a.isEmpty(), b.isEmpty());
    }
  }

  record Own(String name, @OrderBy(using = EmptyIsGreatest.class) Optional<String> value) {}

  record Keyed(@GroupBy Optional<String> key, @OrderBy int value) {}

  private static Several several(String name, Optional<String> fourth) {
    return new Several(name, OptionalLong.empty(), OptionalDouble.of(1), Optional.empty(), fourth);
  }

  public static Object run() {
    List<Rated> rated =
        List.of(new Rated("a", Optional.empty()), new Rated("b", Optional.of(5)), new Rated("c", Optional.of(1)));
    return Check_RatedTopN.top(rated, 3).stream().map(Rated::name).toList()
        + " "
        + Check_RatedTopN.bottom(rated, 3).stream().map(Rated::name).toList()
        + " "
        + Check_WrappingTopN.minBy(
            List.of(new Wrapping(null, null), new Wrapping(null, 2), new Wrapping("k", 1)), row -> row.value)
        + " "
        + Check_SeveralTopN.maxBy(
            List.of(several("none", Optional.empty()), several("one", Optional.of("z")), several("two", Optional.of("aa"))),
            Several::name)
        + " "
        + Check_OwnTopN.maxBy(List.of(new Own("full", Optional.of("")), new Own("empty", Optional.empty())), Own::name)
        + " "
        + Check_KeyedTopN.maxBy(List.of(new Keyed(Optional.of("k"), 1))).keySet();
  }
}
