package dev.topn.spark;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.columnar.InMemoryRelation;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import scala.runtime.BoxedUnit;

/** Where a plan of {@code select} may run, with no configuration. */
public class SessionTest {
  public record Event(@GroupBy long k, @OrderBy long v) {}

  public record Basket(@GroupBy String shop, @OrderBy long v, List<Long> items) {}

  private static final List<String> EXPECTED = List.of("[0,8]", "[1,9]");

  private static Dataset<Row> selectBest(Dataset<?> ids) {
    return SparkTopN.select(
        ids.selectExpr("id % 2 k", "id v"), Event.class, SessionTest_EventTopN.highest(), 1);
  }

  @Test
  void select_globalViewInSessionsThatNeverCalledIt_runs() {
    SparkSession owner = TestSpark.createIsolatedSession(_ -> BoxedUnit.UNIT);
    SparkSession earlier = owner.newSession();
    earlier.range(1).collect();
    selectBest(owner.range(10)).createOrReplaceGlobalTempView("best");

    for (SparkSession reader : List.of(earlier, owner.newSession())) {
      assertThat(TestSpark.collectSorted(reader.table("global_temp.best"))).isEqualTo(EXPECTED);
    }
  }

  @Test
  void select_inForeachBatch_runs() throws Exception {
    List<String> rows = new CopyOnWriteArrayList<>();
    VoidFunction2<Dataset<Row>, Long> sink =
        (batch, _) -> rows.addAll(TestSpark.collectSorted(selectBest(batch)));

    TestSpark.createBuilder("local[2,2]")
        .create()
        .readStream()
        .format("rate-micro-batch")
        .option("rowsPerBatch", 10)
        .load()
        .selectExpr("value id")
        .writeStream()
        .trigger(Trigger.AvailableNow())
        .foreachBatch(sink)
        .start()
        .awaitTermination();

    assertThat(rows).isEqualTo(EXPECTED);
  }

  @Test
  void cache_equalCallBuiltAgain_hits() {
    Dataset<Row> input =
        TestSpark.getSession()
            .range(10)
            .selectExpr("string(id % 2) shop", "id v", "array(id) items");
    BiFunction<Integer, Integer, Dataset<Row>> select =
        (n, modulus) ->
            SparkTopN.select(
                input,
                Basket.class,
                SessionTest_BasketTopN.highest()
                    .groupedBy(basket -> basket.items().getFirst() % modulus),
                n);
    Dataset<Row> cached = select.apply(1, 3).cache();
    try {
      assertThat(List.of(select.apply(1, 3), select.apply(2, 3), select.apply(1, 4)))
          .map(rows -> rows.queryExecution().optimizedPlan() instanceof InMemoryRelation)
          .containsExactly(true, false, false);
      assertThat(select.apply(1, 3).count()).isEqualTo(3);
    } finally {
      cached.unpersist();
    }
  }

  public record Visit(@OrderBy LocalDateTime time) {
    @GroupBy
    public LocalDate day() {
      return time.toLocalDate();
    }
  }

  /** 14:00 and 16:00 UTC are on two days in Tokyo. */
  @Test
  void select_timestampAsLocalDateTime_usesZoneOfDataset() throws Exception {
    Dataset<Visit> visits =
        TestSpark.createSession("spark.sql.session.timeZone", "Asia/Tokyo")
            .sql("SELECT timestamp_seconds((14 + 2 * id) * 3600) time FROM range(2)")
            .as(RecordEncoders.of(Visit.class));
    Callable<Long> countDays =
        () -> SparkTopN.select(visits, SessionTest_VisitTopN.highest(), 1).count();

    assertThat(countDays.call()).isEqualTo(2);
    assertThat(ForkJoinPool.commonPool().submit(countDays).get()).isEqualTo(2);
  }

  @Test
  void select_lostShuffleFileAndReorderedInput_recovers() {
    SparkSession spark = TestSpark.createSession("spark.sql.shuffle.partitions", "6");
    MapPartitionsFunction<Long, Long> reverseOnRetry =
        ids -> {
          List<Long> rows = new ArrayList<>();
          ids.forEachRemaining(rows::add);
          MAP_TASK_COUNT.incrementAndGet();
          return (HAS_LOST_FILES.get() ? rows.reversed() : rows).iterator();
        };
    MapPartitionsFunction<Row, Long> loseFilesOnce =
        rows -> {
          List<Long> values = new ArrayList<>();
          rows.forEachRemaining(row -> values.add(row.getLong(1)));
          deleteShuffleFilesOnce();
          return values.iterator();
        };
    Dataset<Row> input =
        spark
            .range(0, 1000, 1, 2)
            .mapPartitions(reverseOnRetry, Encoders.LONG())
            .selectExpr("value % 50 k", "value v");

    assertThat(
            SparkTopN.select(input, Event.class, SessionTest_EventTopN.highest(), 2)
                .mapPartitions(loseFilesOnce, Encoders.LONG())
                .collectAsList())
        .containsExactlyInAnyOrderElementsOf(LongStream.range(900, 1000).boxed().toList());
    assertThat(MAP_TASK_COUNT).hasValueGreaterThan(2);
  }

  private static final AtomicInteger MAP_TASK_COUNT = new AtomicInteger();
  private static final AtomicBoolean HAS_LOST_FILES = new AtomicBoolean();

  private static synchronized void deleteShuffleFilesOnce() throws IOException {
    if (!HAS_LOST_FILES.getAndSet(true)) {
      for (File file : toList(SparkEnv.get().blockManager().diskBlockManager().getAllFiles())) {
        if (file.getName().startsWith("shuffle_")) {
          Files.deleteIfExists(file.toPath());
        }
      }
    }
  }
}
