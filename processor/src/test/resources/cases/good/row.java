import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

interface row {
  @GroupBy
  static int length(String word) {
    return word.length();
  }

  @OrderBy
  static String text(String word) {
    return word;
  }
}
