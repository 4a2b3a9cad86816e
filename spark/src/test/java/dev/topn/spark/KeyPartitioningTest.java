package dev.topn.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** Spark partitions and filters by a key's column only where its equality is the key's. */
public class KeyPartitioningTest {
  public record ByName(@GroupBy String k, @OrderBy long v) {}

  public record ByUuid(@GroupBy UUID k, @OrderBy long v) {}

  public record ByDouble(@GroupBy double k, @OrderBy long v) {}

  public record ByUuidAndParity(@GroupBy UUID k, @GroupBy long parity, @OrderBy long v) {}

  public record LowerCased(@GroupBy String k, @OrderBy long v) {
    public LowerCased {
      k = k.toLowerCase(Locale.ROOT);
    }
  }

  public static class PlainBean {
    @GroupBy String k;
    @OrderBy long v;

    public String getK() {
      return k;
    }

    public void setK(String k) {
      this.k = k;
    }

    public long getV() {
      return v;
    }

    public void setV(long v) {
      this.v = v;
    }
  }

  public static class LowerCasingBean extends PlainBean {
    @Override
    public void setK(String k) {
      this.k = k.toLowerCase(Locale.ROOT);
    }
  }

  private static final String LOWER = "0000000a-0000-0000-0000-000000000000";

  private final SparkSession spark = TestSpark.getSession();

  /** One UUID, in lower case and then in upper case, each in a partition of its own. */
  private final Dataset<Row> spellings =
      spark
          .range(0, 2, 1, 2)
          .selectExpr("if(id = 0, '%1$s', upper('%1$s')) k".formatted(LOWER), "id v", "0L parity");

  private static boolean isPushedDown(Dataset<Row> top, String condition) {
    return top.where(condition)
        .queryExecution()
        .optimizedPlan()
        .toString()
        .matches("(?s).*Window.*Filter.*");
  }

  @Test
  void select_keyEqualForUnequalColumnValues_formsOneGroup() {
    for (Dataset<Row> top :
        List.of(
            SparkTopN.select(spellings, ByUuid.class, KeyPartitioningTest_ByUuidTopN.highest(), 1),
            SparkTopN.select(
                spellings,
                ByUuidAndParity.class,
                KeyPartitioningTest_ByUuidAndParityTopN.highest(),
                1),
            SparkTopN.select(
                spellings, LowerCased.class, KeyPartitioningTest_LowerCasedTopN.highest(), 1),
            SparkTopN.select(
                spellings, LowerCasingBean.class, KeyPartitioningTest_PlainBeanTopN.highest(), 1),
            SparkTopN.select(
                spellings,
                ByName.class,
                KeyPartitioningTest_ByNameTopN.highest().groupedBy(row -> row.k().length()),
                1))) {
      assertThat(TestSpark.collectSorted(top.select(spellings.col("v")))).containsExactly("[1]");
      assertThat(top.where(col("k").equalTo(LOWER)).count()).isZero();
      assertThat(top.queryExecution().analyzed().deterministic()).isTrue();
    }
  }

  @Test
  void select_longColumnRoundedToDoubleKey_formsOneGroup() {
    Dataset<ByDouble> rows =
        spark
            .range(0, 8, 1, 8)
            .selectExpr("shiftleft(1L, 60) + id k", "id v")
            .as(RecordEncoders.of(ByDouble.class));

    assertThat(SparkTopN.select(rows, KeyPartitioningTest_ByDoubleTopN.highest(), 1).count())
        .isOne();
  }

  @Test
  void filter_onPlainKeyPart_isPushedDown() {
    Ranking<ByName, String> byName = KeyPartitioningTest_ByNameTopN.highest();
    Dataset<Row> input = spellings.withColumn("parity", expr("v % 2"));

    assertThat(
            List.of(
                SparkTopN.select(input, ByName.class, byName, 1),
                SparkTopN.rank(input, ByName.class, byName.distinctBy(ByName::v), 1),
                SparkTopN.select(
                    input, PlainBean.class, KeyPartitioningTest_PlainBeanTopN.highest(), 1)))
        .allMatch(top -> isPushedDown(top, "k = '" + LOWER + "'"));
    Dataset<Row> mixed =
        SparkTopN.select(
            input, ByUuidAndParity.class, KeyPartitioningTest_ByUuidAndParityTopN.highest(), 1);
    assertThat(isPushedDown(mixed, "parity = 1")).isTrue();
    assertThat(isPushedDown(mixed, "k = '" + LOWER + "'")).isFalse();
  }

  @Test
  void select_malformedUtf8Keys_formSeparateGroups() {
    Dataset<Row> rows =
        spark.sql(
            "SELECT string(k) k, 0L v FROM VALUES X'4DFC', X'4DF6', X'4DEFBFBD', X'4DEDB3BC', X'4DFC' t(k)");
    Ranking<ByName, String> byName = KeyPartitioningTest_ByNameTopN.highest();

    for (Ranking<ByName, ?> ranking : List.of(byName, byName.groupedBy(ByName::k))) {
      assertThat(
              TestSpark.collectSorted(
                  SparkTopN.select(rows.coalesce(1), ByName.class, ranking, 1)
                      .selectExpr("hex(k)")))
          .containsExactly("[4DEDB3BC]", "[4DEFBFBD]", "[4DF6]", "[4DFC]");
    }
  }
}
