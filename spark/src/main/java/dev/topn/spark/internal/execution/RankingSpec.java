package dev.topn.spark.internal.execution;

import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.runtime.kernel.GeneratedRanking;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A user's ranking, and which of each group's rows to retain. */
public record RankingSpec<T>(GeneratedRanking<T, @Nullable Object> ranking, int n, Ties ties)
    implements Serializable {

  /** Validates the arguments. */
  @SuppressWarnings("unchecked") // A ranking returns only the rows and keys that it was given.
  public static <T> RankingSpec<T> create(Ranking<? super T, ?> ranking, int n, Ties ties) {
    Objects.requireNonNull(ranking, "ranking must not be null");
    RankingSpec<T> spec =
        new RankingSpec<>((GeneratedRanking<T, @Nullable Object>) ranking, n, ties);
    spec.createAccumulator();
    return spec;
  }

  Accumulator<T, @Nullable Object> createAccumulator() {
    return ranking.accumulator(n, ties);
  }

  String describeOrder() {
    return (ranking.isHighest() ? "highest by " : "lowest by ")
        + ranking.describeOrderColumns()
        + (ranking.isDistinct() ? ", distinct" : "");
  }
}
