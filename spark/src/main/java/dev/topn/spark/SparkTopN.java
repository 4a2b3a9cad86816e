package dev.topn.spark;

import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.spark.internal.execution.RankingSpec;
import dev.topn.spark.internal.execution.TopNAggregator;
import dev.topn.spark.internal.execution.TopNSettings;
import dev.topn.spark.internal.planning.ConnectGuard;
import dev.topn.spark.internal.planning.RankingPlans;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Aggregator;

/**
 * Each group's best rows of a Dataset, without a window.
 *
 * <p>{@code select} and {@code rank} keep the rows that the local call keeps, where input order is
 * partition index and then position. The order of their output is not defined.
 */
public final class SparkTopN {
  /**
   * A session setting, such as {@code 64m}: the size at which a task flushes its partial result to
   * the shuffle. The default is an eighth of the heap, divided by the tasks that an executor runs.
   */
  public static final String TASK_MEMORY = TopNSettings.TASK_MEMORY;

  private SparkTopN() {}

  /** Like {@link #select(Dataset, Ranking, int, Ties)}, with the earlier row winning a tie. */
  public static <T> Dataset<T> select(Dataset<T> rows, Ranking<? super T, ?> ranking, int n) {
    return select(rows, ranking, n, Ties.FIRST);
  }

  /**
   * Keeps each group's best {@code n} rows, as a filter would: with every column of the input,
   * unchanged.
   *
   * @throws IllegalArgumentException if {@code n} is negative, the Dataset is a stream, or a ranked
   *     column has a collation or a bean's property no setter
   */
  public static <T> Dataset<T> select(
      Dataset<T> rows, Ranking<? super T, ?> ranking, int n, Ties ties) {
    return rankByEncoder(rows, ranking, n, ties, /* addsNumbers= */ false).as(rows.encoder());
  }

  /**
   * Like {@link #select(Dataset, Class, Ranking, int, Ties)}, with the earlier row winning a tie.
   */
  public static <T> Dataset<Row> select(
      Dataset<Row> rows, Class<T> type, Ranking<? super T, ?> ranking, int n) {
    return select(rows, type, ranking, n, Ties.FIRST);
  }

  /**
   * Keeps each group's best {@code n} rows of a DataFrame, ranked as a record or bean that needs
   * only some of its columns. Those are matched ignoring case and underscores.
   *
   * @throws IllegalArgumentException also if a member's column is missing, ambiguous or of another
   *     type
   */
  public static <T> Dataset<Row> select(
      Dataset<Row> rows, Class<T> type, Ranking<? super T, ?> ranking, int n, Ties ties) {
    return rankByClass(rows, type, ranking, n, ties, /* addsNumbers= */ false);
  }

  /** Like {@link #rank(Dataset, Ranking, int, Ties)}, with the earlier row winning a tie. */
  public static <T> Dataset<Row> rank(Dataset<T> rows, Ranking<? super T, ?> ranking, int n) {
    return rank(rows, ranking, n, Ties.FIRST);
  }

  /**
   * Returns the rows that {@code select} keeps, with the columns {@code row_number}, {@code rank}
   * and {@code dense_rank} added.
   *
   * @throws IllegalArgumentException as {@code select} does, or if the input has one of those
   *     columns
   */
  public static <T> Dataset<Row> rank(
      Dataset<T> rows, Ranking<? super T, ?> ranking, int n, Ties ties) {
    return rankByEncoder(rows, ranking, n, ties, /* addsNumbers= */ true);
  }

  /** Like {@link #rank(Dataset, Class, Ranking, int, Ties)}, with the earlier row winning a tie. */
  public static <T> Dataset<Row> rank(
      Dataset<Row> rows, Class<T> type, Ranking<? super T, ?> ranking, int n) {
    return rank(rows, type, ranking, n, Ties.FIRST);
  }

  /** Numbers the rows that {@link #select(Dataset, Class, Ranking, int, Ties)} keeps. */
  public static <T> Dataset<Row> rank(
      Dataset<Row> rows, Class<T> type, Ranking<? super T, ?> ranking, int n, Ties ties) {
    return rankByClass(rows, type, ranking, n, ties, /* addsNumbers= */ true);
  }

  private static <T> Dataset<Row> rankByEncoder(
      Dataset<T> rows, Ranking<? super T, ?> ranking, int n, Ties ties, boolean addsNumbers) {
    ConnectGuard.requireClassic(rows);
    return RankingPlans.rankByEncoder(rows, RankingSpec.create(ranking, n, ties), addsNumbers);
  }

  private static <T> Dataset<Row> rankByClass(
      Dataset<Row> rows,
      Class<T> type,
      Ranking<? super T, ?> ranking,
      int n,
      Ties ties,
      boolean addsNumbers) {
    ConnectGuard.requireClassic(rows);
    return RankingPlans.rankByClass(rows, type, RankingSpec.create(ranking, n, ties), addsNumbers);
  }

  /**
   * Returns an aggregate of each group's best {@code n} rows, as an array with the best first, for
   * {@code groupBy(..).agg(..)} in batch and in Structured Streaming. It finds the encoder's
   * columns by name. It keeps what {@link #aggregator(Ranking, int, Ties, Encoder)} does.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  public static <T> Column column(
      Ranking<? super T, ?> ranking, int n, Ties ties, Encoder<T> encoder) {
    ConnectGuard.requireClassicActiveSession();
    return TopNAggregator.createColumn(RankingSpec.create(ranking.ungrouped(), n, ties), encoder);
  }

  /** Like {@link #aggregator(Ranking, int, Ties, Encoder)}, with {@link Ties#FIRST}. */
  public static <T> Aggregator<T, ?, List<T>> aggregator(
      Ranking<? super T, ?> ranking, int n, Encoder<T> encoder) {
    return aggregator(ranking, n, Ties.FIRST, encoder);
  }

  /**
   * Returns an aggregator of each group's best {@code n} rows, best first, for {@code
   * groupByKey(..).agg(..)} in batch and in Structured Streaming. The groups are those of {@code
   * groupByKey}; only the ranking's order is used.
   *
   * <p>Spark gives an aggregator its rows in no defined order. So {@code FIRST} and {@code LAST}
   * promise at most {@code n} rows, with no omitted row that ranks above one of them, but not which
   * of several tied rows stay. {@code RANK} and {@code DENSE_RANK} keep exactly the rows that the
   * local call keeps. Under any rule, tied rows are listed in no defined order.
   *
   * @throws IllegalArgumentException if {@code n} is negative
   */
  public static <T> Aggregator<T, ?, List<T>> aggregator(
      Ranking<? super T, ?> ranking, int n, Ties ties, Encoder<T> encoder) {
    ConnectGuard.requireClassicActiveSession();
    return TopNAggregator.create(RankingSpec.create(ranking.ungrouped(), n, ties), encoder);
  }
}
