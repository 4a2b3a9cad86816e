package named;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.Comparator;
import java.util.List;

// Prints: [2024, id, latest] 1 2 3 1 | 1 2 | [area, width] 6 5 | [cost, size] 1 2 3 | ccc a b | y x | [loathed, loved]
public class Check {
  static final String ID = "id";

  record Order(
      @GroupBy String customer,
      @OrderBy long cents,
      @OrderBy(name = "latest", value = 1) @OrderBy(name = "2024", reversed = true) int placed,
      @OrderBy(name = "latest", value = 2, reversed = true) @OrderBy(name = ID) long id) {}

  /** Every annotation here is in a container. */
  record Repeated(@OrderBy(name = "up") @OrderBy(name = "down", reversed = true) int value) {}

  static final class Box {
    @OrderBy(name = "width") @OrderBy(name = "area", value = 2) final int width;
    final int height;

    Box(int width, int height) {
      this.width = width;
      this.height = height;
    }

    @OrderBy(name = "area", value = 1)
    int area() { return width * height; }
  }

  interface Sized {
    @OrderBy @OrderBy(name = "size") int size();
  }

  /** Replaces the column of one name, and inherits the other. */
  record Parcel(@OrderBy(name = "size", reversed = true) int size, @OrderBy(name = "cost") int cost)
      implements Sized {}

  static final class ByLength implements Comparator<String> {
    @Override
    public int compare(String a, String b) { return a.length() - b.length(); }
  }

  interface Words {
    @OrderBy(name = "length", using = ByLength.class)
    @OrderBy(name = "text", reversed = true)
    static String word(String word) { return word; }
  }

  record Pair<V extends Comparable<V>>(@OrderBy(name = "left") V left, @OrderBy(name = "right") V right) {}

  record Review(@GroupBy String film, int stars) implements library.Rated {}

  public static Object run() {
    var orders = List.of(new Order("c", 9, 1, 1), new Order("c", 5, 2, 2), new Order("c", 1, 2, 3));
    var repeated = List.of(new Repeated(1), new Repeated(2));
    var boxes = List.of(new Box(2, 3), new Box(5, 1));
    var parcels = List.of(new Parcel(1, 0), new Parcel(2, 7), new Parcel(3, 0));
    var words = List.of("b", "ccc", "a");
    var pairs = List.of(new Pair<>("y", "a"), new Pair<>("x", "b"));
    return Check_OrderTopN.rankings().keySet()
        + " " + Check_OrderTopN.maxBy(orders).get("c").id()
        + " " + Check_OrderTopN.byLatest().best(orders).get("c").id()
        + " " + Check_OrderTopN.byId().best(orders).get("c").id()
        + " " + Check_OrderTopN.by2024().best(orders).get("c").id()
        + " | " + Check_RepeatedTopN.byDown().best(repeated).get(null).value()
        + " " + Check_RepeatedTopN.byUp().best(repeated).get(null).value()
        + " | " + Check_BoxTopN.rankings().keySet()
        + " " + Check_BoxTopN.byArea().best(boxes).get(null).area()
        + " " + Check_BoxTopN.byWidth().best(boxes).get(null).width
        + " | " + Check_ParcelTopN.rankings().keySet()
        + " " + Check_ParcelTopN.bySize().best(parcels).get(null).size()
        + " " + Check_ParcelTopN.byCost().best(parcels).get(null).size()
        + " " + Check_ParcelTopN.maxBy(parcels).orElseThrow().size()
        + " | " + Check_WordsTopN.byLength().best(words).get(null)
        + " " + Check_WordsTopN.byText().best(words).get(null)
        + " " + Check_WordsTopN.byLength().reversed().best(words).get(null)
        + " | " + Check_PairTopN.<String>byLeft().best(pairs).get(null).left()
        + " " + Check_PairTopN.<String>rankings().get("right").best(pairs).get(null).left()
        + " | " + Check_ReviewTopN.rankings().keySet();
  }
}
