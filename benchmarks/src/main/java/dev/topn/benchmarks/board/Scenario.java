package dev.topn.benchmarks.board;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What is timed on a leaderboard. It has one group, random scores and sparse long ids, unless it
 * says so.
 */
public enum Scenario {
  PUT_SMALL("put, 10,000 rows", "put", 10_000),
  RANK_SMALL("rankOf, 10,000 rows", "rankOf", 10_000),
  PUT("put, 1,000,000 rows", "put", 1_000_000),
  RANK("rankOf, 1,000,000 rows", "rankOf", 1_000_000),
  PAGE("a page of 20, anywhere in them", "page", 1_000_000),
  STRING_IDS("put, with string ids", "put", 1_000_000),
  SMALL_GROUPS("put, in 100,000 groups of ten", "put", 1_000_000),
  ASCENDING("put, with ascending scores", "put", 1_000_000),
  TWO_THREADS("put, from two threads", "put", 1_000_000),
  OTHER_SUBSCRIBERS("put, with 10,000 subscribers of other groups", "put", 1_000_000),
  MERGE("mergeRow, of up to a thousandth of the score range", "mergeRow", 1_000_000),
  RANGE("getRange, the first 20 rows", "getRange", 1_000_000),
  LOAD_BY_PUT("filling an empty board by put, for each row", "loadByPut", 1_000_000),
  LOAD("the same by putAll", "loadByPutAll", 1_000_000);

  final String description;
  final String call;
  final int rows;

  Scenario(String description, String call, int rows) {
    this.description = description;
    this.call = call;
    this.rows = rows;
  }

  List<Kind> getKinds() {
    return switch (this) {
      case PUT_SMALL, PUT, MERGE -> List.of(Kind.values());
      case RANK_SMALL, RANK -> List.of(Kind.TOPN, Kind.TREE_MULTISET, Kind.MV_MAP);
      case PAGE -> List.of(Kind.TOPN, Kind.MV_MAP);
      case RANGE -> List.of(Kind.TOPN, Kind.TREE_SET, Kind.MV_MAP);
      default -> List.of(Kind.TOPN, Kind.TREE_SET);
    };
  }

  /** Returns the rows that a board starts with. */
  List<Score> createScores() {
    SplittableRandom random = new SplittableRandom(42);
    return IntStream.range(0, rows)
        .mapToObj(index ->
            new Score(
                this == SMALL_GROUPS ? index / 10 : 0,
                this == STRING_IDS ? "player-" + index : (Object) random.nextLong(),
                random.nextInt(1_000_000_000),
                index))
        .toList();
  }
}
