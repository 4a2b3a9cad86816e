package com.example;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

/** A player's points in a period, which is {@code all-time} or a date. */
public record Score(@GroupBy String period, String player, @OrderBy long points) {
  /** Ids are unique across groups, and a player has a row in each period. */
  record Id(String period, String player) {}

  Id toId() {
    return new Id(period, player);
  }

  Score plus(Score other) {
    return new Score(period, player, Math.addExact(points, other.points));
  }
}
