package dev.topn.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A league holds an accumulator of players, who read their key and score through the league. */
public final class Leagues {
  private Leagues() {}

  public static final class League implements Serializable {
    private static final long serialVersionUID = 1L;

    public final Accumulator<Player, String> best =
        Leagues_PlayerTopN.highest().accumulator(2, Ties.FIRST);

    @SuppressWarnings("serial")
    public final Map<String, Integer> points = new HashMap<>();
  }

  public static final class Player implements Serializable {
    private static final long serialVersionUID = 1L;

    public final League league;
    final String name;
    @GroupBy public String team = "red";

    Player(League league, String name, int points) {
      this.league = league;
      this.name = name;
      league.points.put(name, points);
      league.best.add(this);
    }

    @OrderBy
    int points() {
      return league.points.get(name);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** Returns ann, whose league's accumulator is {@code {red=[ann, bob]}}. */
  public static Player createTopPlayer() {
    League league = new League();
    return List.of(new Player(league, "bob", 5), new Player(league, "ann", 9)).get(1);
  }

  public static void assertIntact(Accumulator<Player, String> best) {
    assertThat(best.result()).hasToString("{red=[ann, bob]}");
    League league = best.get("red").get(0).league;
    assertThat(league.best).isSameAs(best);
    Player between = new Player(league, "cy", 7);
    assertThat(best.get("red")).hasToString("[ann, cy]").contains(between);
  }
}
