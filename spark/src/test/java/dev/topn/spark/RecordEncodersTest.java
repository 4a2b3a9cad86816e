package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class RecordEncodersTest {
  public record Primitives(boolean z, byte b, short s, int i, long l, float f, double d) {}

  public record Boxes(Boolean z, Byte b, Short s, Integer i, Long l, Float f, Double d) {}

  public record Times(
      LocalDate date,
      Timestamp stamp,
      LocalDateTime local,
      Instant instant,
      Duration duration,
      Period period) {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Everything(
      Primitives primitives,
      Boxes boxes,
      Times times,
      String text,
      DayOfWeek day,
      BigDecimal amount,
      byte[] bytes,
      List<Primitives> records,
      List<List<DayOfWeek>> nested,
      Map<String, List<Integer>> lists,
      Map<DayOfWeek, Small> byDay) {}

  public record Small(DayOfWeek day, int year) {}

  public record Price(BigDecimal amount) {}

  public record Wrapped(List<Price> prices, Times times, String text) {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Arrayed(
      Date day,
      int[] ints,
      long[] longs,
      double[] doubles,
      float[] floats,
      short[] shorts,
      boolean[] flags) {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Converting(
      char initial,
      Character boxed,
      char[] letters,
      UUID id,
      BigInteger big,
      Optional<String> text,
      Optional<Integer> number,
      Optional<Small> small,
      Set<DayOfWeek> days,
      Set<Price> prices) {}

  public record Alarm(LocalTime at) {}

  public record Whole(BigInteger big, UUID id) {}

  public record Unsupported(List<URI> ids) {}

  public record Tree(List<Tree> children) {}

  record Hidden(int value) {}

  public record HasHidden(Hidden hidden) {}

  private final SparkSession spark = TestSpark.getSession();

  @Test
  void encoder_everyComponentType_roundTripsThroughShuffleAndParquet(@TempDir Path directory) {
    Primitives primitives =
        new Primitives(true, (byte) -1, (short) 2, 3, Long.MIN_VALUE, 1.5f, -0.0);
    List<Everything> rows =
        List.of(
            new Everything(
                primitives,
                new Boxes(false, (byte) 1, (short) 2, 3, 4L, 5f, 6d),
                new Times(
                    LocalDate.of(2024, 2, 29),
                    Timestamp.valueOf("2024-01-02 03:04:05.000006"),
                    LocalDateTime.of(2024, 1, 2, 3, 4, 5, 6000),
                    Instant.ofEpochSecond(-1, 1000),
                    Duration.ofNanos(-1000),
                    Period.of(1, 2, 0)),
                "text 😀",
                DayOfWeek.MONDAY,
                new BigDecimal("-99999999999999999999.000000000000000001"),
                new byte[] {1, -1},
                Arrays.asList(primitives, null),
                List.of(Arrays.asList(DayOfWeek.FRIDAY, null), List.of()),
                Collections.singletonMap("k", Arrays.asList(1, null)),
                Map.of(DayOfWeek.SUNDAY, new Small(null, 1))),
            new Everything(
                null,
                new Boxes(null, null, null, null, null, null, null),
                new Times(null, null, null, null, null, null),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null));
    assertThat(
            roundTrip(rows, Everything.class, directory)
                .where("primitives.i = 3")
                .select("day")
                .first()
                .getString(0))
        .isEqualTo("MONDAY");
  }

  private <T extends Record> Dataset<T> roundTrip(List<T> rows, Class<T> type, Path directory) {
    Encoder<T> encoder = RecordEncoders.of(type);
    spark
        .createDataset(rows, encoder)
        .repartition(2)
        .write()
        .mode("overwrite")
        .parquet(directory.toString());
    Dataset<T> read = spark.read().parquet(directory.toString()).as(encoder);
    assertThat(read.collectAsList())
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactlyInAnyOrderElementsOf(rows);
    return read;
  }

  @Test
  void encoder_primitiveArraysAndJdbcTypes_roundTrips(@TempDir Path directory) {
    roundTrip(
        List.of(
            new Arrayed(
                Date.valueOf("2024-02-29"),
                new int[] {1},
                new long[] {2},
                new double[] {3},
                new float[] {4},
                new short[0],
                new boolean[] {true}),
            new Arrayed(null, null, null, null, null, null, null)),
        Arrayed.class,
        directory);
    assertRejected(
        new Arrayed(new Date(1), null, null, null, null, null, null), Arrayed.class, "day");
  }

  @Test
  @SuppressWarnings("NullOptional") // A careless record may hold one.
  void typesThatSparkLacksAreConverted(@TempDir Path directory) {
    BigInteger tooLarge = BigInteger.TEN.pow(38);
    roundTrip(
        List.of(
            new Converting(
                'é',
                'c',
                new char[] {'a'},
                new UUID(1, 2),
                tooLarge.subtract(BigInteger.ONE),
                Optional.of("x"),
                Optional.of(3),
                Optional.of(new Small(null, 1)),
                Set.of(DayOfWeek.MONDAY),
                Set.of(new Price(null))),
            new Converting(
                'x',
                null,
                null,
                null,
                null,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                null,
                Set.of())),
        Converting.class,
        directory);

    assertRejected(new Whole(tooLarge, null), Whole.class, "big");
    assertRejected(
        new Converting('x', null, null, null, null, Optional.of("\uD83D"), null, null, null, null),
        Converting.class,
        "text");
    assertRejected(
        new Converting(
            'x',
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Set.of(new Price(new BigDecimal("1E-19")))),
        Converting.class,
        "prices.amount");
    Encoder<Whole> whole = RecordEncoders.of(Whole.class);
    assertThatThrownBy(() -> spark.sql("SELECT 1.5 big, NULL id").as(whole).collect())
        .hasStackTraceContaining("Column big holds 1.5");
    assertThatThrownBy(() -> spark.sql("SELECT 1 big, 'x' id").as(whole).collect())
        .hasStackTraceContaining("Column id holds \"x\"");
  }

  @Test
  void encoder_localTime_roundTrips(@TempDir Path directory) {
    roundTrip(
        List.of(new Alarm(LocalTime.of(1, 2, 3, 4000)), new Alarm(null)), Alarm.class, directory);
    assertRejected(new Alarm(LocalTime.MAX), Alarm.class, "at");
  }

  @Test
  void encoder_reorderedAndExtraColumns_matchesByName() {
    assertThat(readSmall("0 AS `an.extra col`, CAST(2020 AS SHORT) AS year, 'MONDAY' AS day"))
        .containsExactly(new Small(DayOfWeek.MONDAY, 2020));
    assertThat(RecordEncoders.of(Small.class).schema().toDDL())
        .isEqualTo("day STRING,year INT NOT NULL");
  }

  @Test
  void encoder_invalidColumn_throwsWithName() {
    assertThatThrownBy(() -> readSmall("'MONDAY' AS day"))
        .hasMessageContaining("`year` cannot be resolved");
    assertThatThrownBy(() -> readSmall("'MONDAY' AS day, CAST(NULL AS INT) AS year"))
        .hasStackTraceContaining("name: \"year\"");
    assertThatThrownBy(() -> readSmall("'Mon' AS day, 1 AS year"))
        .hasStackTraceContaining("Column day holds \"Mon\"");
  }

  private List<Small> readSmall(String columns) {
    return spark.sql("SELECT " + columns).as(RecordEncoders.of(Small.class)).collectAsList();
  }

  @Test
  void encoder_widerDecimalColumn_readsFullValue() {
    String digits = "0." + "1".repeat(30);

    assertThat(
            spark
                .sql("SELECT " + digits + " AS amount")
                .as(RecordEncoders.of(Price.class))
                .first()
                .amount())
        .isEqualTo(digits);
  }

  @Test
  void encoder_valueThatWouldChange_throws() {
    for (String amount : List.of("1E+20", "1E-19")) {
      assertRejected(
          new Wrapped(List.of(new Price(new BigDecimal(amount))), null, ""), "prices.amount");
    }
    assertRejected(new Times(LocalDate.MAX, null, null, null, null, null), "date");
    assertRejected(
        new Times(null, Timestamp.from(Instant.ofEpochSecond(0, 1)), null, null, null, null),
        "stamp");
    assertRejected(
        new Times(null, null, LocalDateTime.of(2020, 1, 1, 0, 0, 0, 1), null, null, null), "local");
    assertRejected(new Times(null, null, null, Instant.ofEpochSecond(0, 1), null, null), "instant");
    assertRejected(new Times(null, null, null, Instant.MIN, null, null), "instant");
    assertRejected(new Times(null, null, null, null, Duration.ofNanos(1), null), "duration");
    assertRejected(new Times(null, null, null, null, null, Period.ofDays(1)), "period");
    assertRejected(new Wrapped(null, null, "\uD83D"), "text");
  }

  private void assertRejected(Times times, String column) {
    assertRejected(new Wrapped(null, times, ""), "times." + column);
  }

  private void assertRejected(Wrapped row, String column) {
    assertRejected(row, Wrapped.class, column);
  }

  private <T extends Record> void assertRejected(T row, Class<T> type, String column) {
    assertThatThrownBy(() -> spark.createDataset(List.of(row), RecordEncoders.of(type)).collect())
        .hasStackTraceContaining("Column " + column + " cannot hold");
  }

  @Test
  void of_unsupportedType_throws() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RecordEncoders.of(Unsupported.class))
        .withMessageContainingAll("Unsupported.ids", "java.net.URI");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RecordEncoders.of(Tree.class))
        .withMessageContainingAll("Tree.children", "contains itself");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RecordEncoders.of(Hidden.class))
        .withMessageContaining("Hidden must be a public record");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RecordEncoders.of(HasHidden.class))
        .withMessageContainingAll("HasHidden.hidden", "must be public");
  }
}
