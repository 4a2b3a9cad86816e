package dev.topn.spark;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.sql.Encoder;

/** A row with a composite key, an enum, nulls, NaN, both zeros and many ties. */
public record Play(
    @GroupBy DayOfWeek day,
    @GroupBy Double level,
    @OrderBy Double score,
    @OrderBy(name = "newest") int id) {
  static final Encoder<Play> ENCODER = RecordEncoders.of(Play.class);

  static List<Play> createSample(int count) {
    Random random = new Random(11);
    DayOfWeek[] days = {DayOfWeek.MONDAY, DayOfWeek.FRIDAY, DayOfWeek.SUNDAY, null};
    Double[] numbers = {0.0, -0.0, Double.NaN, null, 1.5, -2.0, Double.POSITIVE_INFINITY};
    return IntStream.range(0, count)
        .mapToObj(id ->
            new Play(
                days[random.nextInt(4)],
                numbers[random.nextInt(4)],
                numbers[random.nextInt(7)],
                id))
        .toList();
  }

  public record Slot(DayOfWeek day) {}

  /**
   * Equal to a record with other components, though its methods are final as the compiler's are.
   */
  public record Folded(String name) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Folded that && name.equalsIgnoreCase(that.name);
    }

    @Override
    public final int hashCode() {
      return name.toLowerCase(Locale.ROOT).hashCode();
    }
  }

  /** A key whose hash code differs from one JVM to the next. */
  interface BySlot {
    @GroupBy
    static Slot slot(Play play) {
      return new Slot(play.day());
    }

    @OrderBy
    static Double score(Play play) {
      return play.score();
    }
  }

  interface ByDay {
    @GroupBy
    static DayOfWeek day(Play play) {
      return play.day();
    }

    @OrderBy
    static Double score(Play play) {
      return play.score();
    }
  }
}
