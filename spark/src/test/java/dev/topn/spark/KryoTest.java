package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import dev.topn.runtime.TopNKryo;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import scala.reflect.ClassTag;

/** Kryo 4, as Spark sets it up, with nothing registered. */
class KryoTest {
  record Sale(@GroupBy String shop, @GroupBy DayOfWeek day, @OrderBy Instant at, int id) {}

  static final class Owned {
    @GroupBy String team = "red";
    @OrderBy int points;
    Accumulator<Owned, String> owner;
  }

  private static final List<Sale> SALES =
      IntStream.range(0, 100)
          .mapToObj(i ->
              new Sale(
                  i % 3 == 0 ? null : "s",
                  DayOfWeek.of(1 + i % 2),
                  Instant.ofEpochSecond(i % 7),
                  i))
          .toList();

  @ParameterizedTest
  @EnumSource
  void anAccumulatorGoesOn(Ties ties) {
    var accumulator = KryoTest_SaleTopN.highest().accumulator(3, ties);
    SALES.subList(0, 60).forEach(accumulator::add);
    var copy = copy(accumulator);
    SALES.subList(60, 100).forEach(copy::add);

    assertThat(copy.result()).containsExactlyEntriesOf(KryoTest_SaleTopN.top(SALES, 3, ties));
  }

  @Test
  void accumulator_rowsWithBackReferences_roundTrips() {
    Owned row = new Owned();
    row.owner = KryoTest_OwnedTopN.highest().accumulator(1, Ties.FIRST);
    row.owner.add(row);
    Owned copy = copy(row);

    assertThat(copy.owner.get("red")).singleElement().isSameAs(copy);
  }

  @Test
  void results_unregistered_roundTrip() {
    for (Object result :
        List.of(
            KryoTest_SaleTopN.top(SALES, 3),
            KryoTest_SaleTopN.maxBy(SALES),
            KryoTest_SaleTopN.highest().rank(SALES))) {
      assertThat(copy(result)).isEqualTo(result).hasToString(result.toString());
    }
  }

  public static final class Registrator implements KryoRegistrator {
    @Override
    public void registerClasses(Kryo kryo) {
      TopNKryo.registerClasses(kryo);
    }
  }

  @Test
  void bareRanked_registeredOnBothEnds_roundTrips() {
    SparkConf conf = new SparkConf().set("spark.kryo.registrator", Registrator.class.getName());
    ClassTag<Object> tag = ClassTag.apply(Object.class);
    List<Ranked<Sale>> ranked = KryoTest_SaleTopN.highest().rank(SALES);
    SerializerInstance writer = new KryoSerializer(conf).newInstance();
    writer.serialize(ranked, tag);

    assertThat(
            new KryoSerializer(conf)
                .newInstance()
                .deserialize(writer.serialize(ranked.getFirst(), tag), tag))
        .isEqualTo(ranked.getFirst());
  }

  /** Each end has a Kryo of its own, as two JVMs would. */
  private static <T> T copy(T value) {
    ClassTag<T> tag = ClassTag.apply(Object.class);
    return createSerializer().deserialize(createSerializer().serialize(value, tag), tag);
  }

  private static SerializerInstance createSerializer() {
    return new KryoSerializer(new SparkConf()).newInstance();
  }
}
