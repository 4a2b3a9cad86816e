package inheritance;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;
import library.Stamped;

// Prints: {k=2} {t=2} Optional[1] {base=2} {lib=9} {r=2}
public class Check {
  abstract static class Base<K, V> {
    @GroupBy private final K key;
    @OrderBy final V value;

    Base(K key, V value) {
      this.key = key;
      this.value = value;
    }

    public K getKey() {
      return key;
    }
  }

  static class Sub extends Base<String, Integer> {
    Sub(int value) {
      super("k", value);
    }

    @GroupBy
    @Override
    public String getKey() {
      return super.getKey();
    }
  }

  interface Keyed {
    @GroupBy
    Object tenant();
  }

  abstract static class Tenanted {
    @GroupBy
    public String tenant() {
      return "t";
    }
  }

  static class Twice extends Tenanted implements Keyed {
    @OrderBy final int value;

    Twice(int value) {
      this.value = value;
    }
  }

  interface Scored {
    @OrderBy
    int score();
  }

  record Overriding(@OrderBy(reversed = true) int score) implements Scored {}

  abstract static class Named {
    @GroupBy String name = "base";
  }

  static class Hiding extends Named {
    @SuppressWarnings("HidingField")
    String name = "hiding";

    @OrderBy int value = 2;
  }

  static class FromJar extends Stamped<String> {
    FromJar(long stamp) {
      super("lib", stamp);
    }

    @OrderBy(2)
    int computed() {
      return 0;
    }
  }

  record Implementing(String tenant, @OrderBy int value) implements Keyed {}

  public static Object run() {
    java.util.Map<String, Integer> narrowest =
        Check_TwiceTopN.maxBy(List.of(new Twice(1), new Twice(2)), row -> row.value);
    return Check_SubTopN.maxBy(List.of(new Sub(1), new Sub(2)), row -> row.value)
        + " "
        + narrowest
        + " "
        + Check_OverridingTopN.maxBy(List.of(new Overriding(2), new Overriding(1)), Scored::score)
        + " "
        + Check_HidingTopN.maxBy(List.of(new Hiding()), row -> row.value)
        + " "
        + Check_FromJarTopN.maxBy(List.of(new FromJar(9), new FromJar(3)), Stamped::getStamp)
        + " "
        + Check_ImplementingTopN.maxBy(List.of(new Implementing("r", 2)), Implementing::value);
  }
}
