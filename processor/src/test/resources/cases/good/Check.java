// Prints: {ONE=2} {2=bb}
public class Check {
  public static Object run() {
    return RankerTopN.maxBy(
            java.util.List.of(new Ranker(ties.ONE, new Map(1)), new Ranker(ties.ONE, new Map(2))),
            ranker -> ranker.value().size())
        + " "
        + rowTopN.maxBy(java.util.List.of("aa", "bb"));
  }
}
