package dev.topn.benchmarks;

import com.google.common.math.Stats;
import java.util.Locale;

/**
 * One implementation's time over another's.
 *
 * @param times the geometric mean of the rounds that timed both
 * @param stable whether there were enough of those to know it within about a tenth
 */
public record Ratio(double times, boolean stable) {
  /** A fork is often either fast or slow, so fewer may agree by chance. */
  static final int MIN_ROUNDS = 6;

  private static final double MAX_STANDARD_ERROR = 0.05;

  static Ratio ofLogarithms(Stats rounds) {
    return new Ratio(
        Math.exp(rounds.mean()),
        rounds.count() >= MIN_ROUNDS
            && rounds.sampleStandardDeviation() / Math.sqrt((double) rounds.count())
                <= MAX_STANDARD_ERROR);
  }

  public String toText() {
    return (stable ? "" : "~") + String.format(Locale.ROOT, times < 3 ? "%.2f" : "%.1f", times);
  }
}
