package clashes;

// Prints: {Key[key=Key[id=1], map=Map[], ties=ONE]=Ranking[value=2]} {Key[id=1]=Key[id=1]}
public class Check {
  public static Object run() {
    Key key = new Key(1);
    return ListTopN.maxBy(
            java.util.List.of(
                new List(key, new Map(), Ties.ONE, new Ranking(1)),
                new List(key, new Map(), Ties.ONE, new Ranking(2))),
            List::ranking)
        + " "
        + RankerTopN.maxBy(java.util.List.of(new Ranker(key, 1)), Ranker::key);
  }
}
