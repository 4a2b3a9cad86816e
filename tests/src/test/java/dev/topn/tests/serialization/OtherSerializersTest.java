package dev.topn.tests.serialization;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import dev.topn.runtime.TopNKryo;
import dev.topn.tests.Leagues;
import dev.topn.tests.Leagues.Player;
import dev.topn.tests.support.Calls;
import dev.topn.tests.support.Flink;
import dev.topn.tests.support.TypedJson;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.objenesis.strategy.StdInstantiatorStrategy;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.ObjectMapper;

/** Kryo 5 and Jackson. Kryo 4 is tested where Spark is. */
class OtherSerializersTest {
  /** Not serializable, which neither library asks for. */
  public record Sale(@GroupBy String shop, @GroupBy int year, @OrderBy long total, int id) {}

  public record Visit(@GroupBy int page, @OrderBy long seconds) {}

  public record Word(@GroupBy String initial, @OrderBy int length) {}

  private static final List<Sale> SALES =
      IntStream.range(0, 200)
          .mapToObj(i -> new Sale(i % 3 == 0 ? null : "s", i % 2, i % 7, i))
          .toList();

  @ParameterizedTest
  @MethodSource("dev.topn.tests.api.AccumulatorTest#createSpecs")
  void kryo_accumulator_continuesAfterRoundTrip(int n, Ties ties) throws IOException {
    var accumulator = OtherSerializersTest_SaleTopN.lowest().accumulator(n, ties);
    SALES.subList(0, 120).forEach(accumulator::add);
    var copy = Flink.copy(accumulator);
    SALES.subList(120, 200).forEach(copy::add);

    assertThat(Calls.getEntries(copy.result()))
        .isEqualTo(Calls.getEntries(OtherSerializersTest_SaleTopN.bottom(SALES, n, ties)));
    assertThat(((Accumulator<?, ?>) Flink.createSerializer().copy(copy)).result())
        .isEqualTo(copy.result());
  }

  @Test
  void kryo_rowsReferBack_roundTrips() throws IOException {
    Player ann = Leagues.createTopPlayer();

    Leagues.assertIntact(Flink.copy(ann).league.best);
    Leagues.assertIntact(Flink.copy(ann.league.best));
  }

  @Test
  void kryo_results_roundTrip() throws IOException {
    var top = OtherSerializersTest_SaleTopN.top(SALES, 3);
    for (Object result :
        List.of(
            top,
            top.values().iterator().next(),
            OtherSerializersTest_SaleTopN.maxBy(SALES),
            OtherSerializersTest_SaleTopN.maxBy(SALES, Sale::shop),
            OtherSerializersTest_SaleTopN.highest().rank(SALES))) {
      assertThat(Flink.copy(result)).isEqualTo(result).hasToString(result.toString());
      assertThat(Flink.createSerializer().copy(result)).isEqualTo(result);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"NON_FINAL", "NON_FINAL_AND_ENUMS", "NON_FINAL_AND_RECORDS"})
  void jacksonDefaultTyping_results_roundTrip(DefaultTyping typing) throws IOException {
    ObjectMapper cache = TypedJson.createMapper(typing);
    List<Word> words = List.of(new Word("b", 3), new Word("a", 5), new Word("b", 4));
    for (Object result :
        List.of(
            OtherSerializersTest_WordTopN.top(words, 2),
            OtherSerializersTest_WordTopN.top(words, 0),
            OtherSerializersTest_WordTopN.top(words, 2).get("b"),
            OtherSerializersTest_WordTopN.maxBy(words),
            OtherSerializersTest_WordTopN.highest().rank(words))) {
      assertThat(cache.readValue(cache.writeValueAsString(result), Object.class))
          .isEqualTo(result)
          .hasToString(result.toString());
      assertThat(TypedJson.JACKSON_2.read(TypedJson.JACKSON_2.write(result))).isEqualTo(result);
    }

    var byPage = OtherSerializersTest_VisitTopN.top(List.of(new Visit(7, 1), new Visit(7, 2)), 2);
    TypeReference<Map<Integer, List<Visit>>> type = new TypeReference<>() {};
    assertThat(cache.readValue(cache.writerFor(type).writeValueAsString(byPage), type))
        .isEqualTo(byPage);
  }

  @Test
  void plainJson_equalsThatOfAnyMap() throws IOException {
    assertThat(
            new ObjectMapper()
                .writeValueAsString(
                    OtherSerializersTest_VisitTopN.top(List.of(new Visit(7, 1)), 2)))
        .isEqualTo("{\"7\":[{\"page\":7,\"seconds\":1}]}");
  }

  private static Kryo createRegisteringKryo() {
    Kryo kryo = new Kryo();
    TopNKryo.registerClasses(kryo);
    kryo.register(Sale.class);
    kryo.register(OtherSerializersTest_SaleTopN.Key.class);
    return kryo;
  }

  @Test
  void kryo_requiredRegistration_roundTripsAndCopies() {
    var ranking = OtherSerializersTest_SaleTopN.highest();
    var accumulator = ranking.accumulator(3, Ties.RANK);
    accumulator.addAll(SALES);
    var board = ranking.leaderboard(Sale::id);
    board.putAll(SALES);
    Function<Object, Object> getContent =
        value ->
            switch (value) {
              case Accumulator<?, ?> state -> state.result();
              case Leaderboard<?, ?, ?> state -> state.rows();
              default -> value;
            };

    for (Object value :
        List.of(
            accumulator,
            board,
            ranking.top(SALES, 2),
            ranking.rank(SALES),
            ranking.groups(SALES, 1, Ties.FIRST))) {
      Output output = new Output(64, -1);
      createRegisteringKryo().writeClassAndObject(output, value);
      Object read = createRegisteringKryo().readClassAndObject(new Input(output.toBytes()));
      Object copy = createRegisteringKryo().copy(value);

      assertThat(List.of(read, copy))
          .doesNotContainNull()
          .map(getContent)
          .containsOnly(getContent.apply(value));
      assertThat(copy).isNotSameAs(value);
    }
  }

  @Test
  void kryoCopy_rowsReferBack_copiesTheCycle() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    Player ann = Leagues.createTopPlayer();

    Leagues.assertIntact(kryo.copy(ann.league.best));
    assertThat(ann.league.best.result()).hasToString("{red=[ann, bob]}");
  }
}
