package warnings;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

// Prints: {null=1} {Key[name=null, day=null]=1} {[]=1}
@SuppressWarnings({"deprecation", "removal", "rawtypes", "InlineMeSuggester", "ComparableType"})
public class Check {
  @Deprecated
  public static class Old {
    @Deprecated(forRemoval = true)
    @GroupBy
    public @Nullable Integer key() {
      return null;
    }

    @Deprecated
    @OrderBy(using = OldOrder.class)
    public int value = 1;
  }

  @Deprecated
  public static class OldOrder implements Comparator<Integer> {
    @Deprecated
    @Override
    public int compare(Integer a, Integer b) {
      return a.compareTo(b);
    }
  }

  public record Nulls(
      @GroupBy @Nullable String name,
      @GroupBy java.time.@Nullable DayOfWeek day,
      @OrderBy @Nullable Long value) {}

  static class Legacy implements Comparable {
    @Override
    public int compareTo(Object other) {
      return 0;
    }
  }

  record Raw(@GroupBy List key, @OrderBy Legacy value) {}

  public static Object run() {
    return Check_OldTopN.maxBy(List.of(new Old()), _ -> 1)
        + " "
        + Check_NullsTopN.maxBy(List.of(new Nulls(null, null, null)), _ -> 1)
        + " "
        + Check_RawTopN.maxBy(List.of(new Raw(List.of(), new Legacy())), _ -> 1);
  }
}
