import java.util.Comparator;

record Map(int size) {
  static class BySize implements Comparator<Map> {
    @Override
    public int compare(Map a, Map b) {
      return Integer.compare(a.size, b.size);
    }
  }
}
