package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import java.time.Instant;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** How a class's members find their columns, and what is rejected on the driver. */
public class ColumnsTest {
  record Version(@GroupBy long orderId, @OrderBy Instant updatedAt) {}

  public record Address(String postCode) {}

  public record Delivery(@GroupBy Address shipTo, @OrderBy String label, String note) {}

  /** Its ranked component is made from another. */
  public record Trimmed(String text, @OrderBy int length) {
    public Trimmed {
      length = text.strip().length();
    }
  }

  public record Computed(String text, int length) {
    @OrderBy
    @Override
    public int length() {
      return text.strip().length();
    }
  }

  public static class NoSetter {
    @GroupBy private String team;
    @OrderBy private int points;

    public String getTeam() {
      return team;
    }

    public int getPoints() {
      return points;
    }

    public void setPoints(int points) {
      this.points = points;
    }
  }

  public static class Doubled {
    private int points;

    public int getPoints() {
      return points;
    }

    public void setPoints(int points) {
      this.points = points;
    }

    @OrderBy
    public int getTwice() {
      return 2 * points;
    }
  }

  private final SparkSession spark = TestSpark.getSession();

  private Dataset<Row> selectLatest(String columns) {
    return SparkTopN.select(
        spark.sql("SELECT " + columns + " FROM range(4)"),
        Version.class,
        ColumnsTest_VersionTopN.highest(),
        1);
  }

  private Dataset<Row> selectDeliveries(String columns) {
    return SparkTopN.select(
        spark.sql("SELECT " + columns + " FROM range(4)"),
        Delivery.class,
        ColumnsTest_DeliveryTopN.highest(),
        1);
  }

  @Test
  void select_snakeCaseColumns_matchComponents() {
    assertThat(
            selectLatest("id, int(id % 2) ORDER_ID, timestamp_seconds(id) updated_at")
                .select("id", "ORDER_ID")
                .collectAsList())
        .map(Row::toString)
        .containsExactlyInAnyOrder("[2,0]", "[3,1]");
    assertThat(
            selectDeliveries(
                    "named_struct('street', id, 'post_code', 'N1') ship_to, string(id) label, '' note")
                .collectAsList())
        .hasToString("[[[3,N1],3,]]");
  }

  @Test
  void select_missingAmbiguousOrMistypedColumn_throwsWithName() {
    Map.of(
            "id order_id", "Version.updatedAt matches none of the columns [order_id]",
            "id order_id, id orderId, now() updated_at",
                "Version.orderId matches the columns [order_id, orderId]",
            "id order_id, id updated_at",
                "Version.updatedAt takes timestamp, but its column is bigint",
            "id / 2 order_id, now() updated_at",
                "Version.orderId takes bigint, but its column is double")
        .forEach((columns, message) ->
            assertThatIllegalArgumentException()
                .isThrownBy(() -> selectLatest(columns))
                .withMessageContaining(message));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> selectDeliveries("named_struct('post_code', id) ship_to, '' label, '' note"))
        .withMessageContaining("Delivery.shipTo.postCode takes string, but its column is bigint");
  }

  @Test
  void select_recordWithCustomCode_decodesEveryComponent() {
    Dataset<Row> rows = spark.sql("SELECT * FROM VALUES (' a  ', 4), ('bb', 2) AS t(text, length)");

    assertThat(
            SparkTopN.select(rows, Trimmed.class, ColumnsTest_TrimmedTopN.highest(), 1)
                .first()
                .getString(0))
        .isEqualTo("bb");
    assertThat(
            SparkTopN.select(rows, Computed.class, ColumnsTest_ComputedTopN.highest(), 1)
                .first()
                .getString(0))
        .isEqualTo("bb");
  }

  @Test
  void select_rankedPropertyWithoutSetter_throwsUnlessComputed() {
    Dataset<Row> rows = spark.sql("SELECT 'red' team, int(id) points FROM range(3)");

    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            SparkTopN.select(
                rows.as(Encoders.bean(NoSetter.class)), ColumnsTest_NoSetterTopN.highest(), 1))
        .withMessageContaining("NoSetter.team has no public getter and setter");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            SparkTopN.select(
                rows, NoSetter.class, Ranking.of(ColumnsTest_NoSetterTopN.comparator()), 1))
        .withMessageContaining("NoSetter.team");
    assertThat(SparkTopN.select(rows, Doubled.class, ColumnsTest_DoubledTopN.highest(), 1).first())
        .hasToString("[red,2]");
  }

  @Test
  void select_collatedColumn_throwsOnlyIfRanked() {
    String collated = "'x' COLLATE UTF8_LCASE";

    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            selectDeliveries(
                "named_struct('post_code', '') ship_to, " + collated + " label, '' note"))
        .withMessageContainingAll("Column label is string collate UTF8_LCASE", "cast");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            selectDeliveries(
                "named_struct('post_code', " + collated + ") ship_to, '' label, '' note"))
        .withMessageContaining("UTF8_LCASE");
    assertThat(
            selectDeliveries(
                    "named_struct('post_code', '') ship_to, '' label, " + collated + " note")
                .where("note = 'X'")
                .count())
        .isOne();
  }
}
