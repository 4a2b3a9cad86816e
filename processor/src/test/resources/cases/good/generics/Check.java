package generics;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

// Prints: {a=2.5} {Key[first=a, second=[1]]=2} {x=x=2} {A=1} Optional[b]
public class Check {
  record Bounded<K extends Serializable, V extends Number & Comparable<? super V>>(
      @GroupBy K key, @OrderBy V value) {}

  record Clashing<Key, V, Optional extends List<V>>(
      @GroupBy Key first, @GroupBy Optional second, @OrderBy int value) {}

  interface Entries {
    @GroupBy
    static <K, V extends Comparable<V>> K key(Map.Entry<K, V> entry) {
      return entry.getKey();
    }

    @OrderBy
    static <A, B extends Comparable<B>> B value(Map.Entry<A, B> entry) {
      return entry.getValue();
    }
  }

  record HandWritten(@GroupBy String key, @OrderBy int value) {
    @Override
    public String key() {
      return key.toUpperCase(java.util.Locale.ROOT);
    }

    @Override
    public int value() {
      return -value;
    }
  }

  static class Natural<C extends Comparable<C>> implements Comparator<C> {
    @Override
    public int compare(C a, C b) {
      return a.compareTo(b);
    }
  }

  record ByGenericComparator(@OrderBy(using = Natural.class) String text) {}

  public static Object run() {
    Map<Check_ClashingTopN.Key<String, Integer, List<Integer>>, Integer> clashing =
        Check_ClashingTopN.maxBy(List.of(new Clashing<>("a", List.of(1), 2)), row -> row.value());
    return Check_BoundedTopN.maxBy(
            List.of(new Bounded<>("a", 1.5), new Bounded<>("a", 2.5)), row -> row.value())
        + " "
        + clashing
        + " "
        + Check_EntriesTopN.maxBy(List.of(Map.entry("x", 1), Map.entry("x", 2)))
        + " "
        + Check_HandWrittenTopN.maxBy(
            List.of(new HandWritten("a", 2), new HandWritten("A", 1)), row -> -row.value())
        + " "
        + Check_ByGenericComparatorTopN.maxBy(
            List.of(new ByGenericComparator("a"), new ByGenericComparator("b")), row -> row.text());
  }
}
