package clashes;

record Ranking(int value) implements Comparable<Ranking> {
  @java.lang.Override
  public int compareTo(Ranking other) {
    return Integer.compare(value, other.value);
  }
}
