package dev.topn.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.tests.support.Serial;
import dev.topn.tests.support.Types;
import dev.topn.tests.support.Types_NoKeyTopN;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The generated members that are more than a shortcut to a ranking's call. */
class GeneratedCallsTest {
  record Offer(
      @GroupBy String shop,
      @GroupBy double weight,
      @OrderBy @OrderBy(name = "price") Integer cents,
      @OrderBy(name = "age") int days) {}

  record Tagged(@GroupBy List<String> tags, @GroupBy int year, @OrderBy int value) {}

  private static final List<Offer> OFFERS =
      List.of(new Offer("a", 1, 5, 0), new Offer("a", 1, null, 1), new Offer("a", 1, 9, 2));

  @Test
  void mapper_calledOncePerResultRow_mayReturnNull() {
    List<Offer> seen = new ArrayList<>();
    Function<Offer, Integer> cents =
        offer -> {
          seen.add(offer);
          return offer.cents();
        };

    assertThat(GeneratedCallsTest_OfferTopN.top(OFFERS, 2, cents).values())
        .containsExactly(List.of(9, 5));
    assertThat(seen).hasSize(2);
    assertThat(GeneratedCallsTest_OfferTopN.bottom(OFFERS, 3, cents).values())
        .containsExactly(Arrays.asList(5, 9, null));
    assertThat(Types_NoKeyTopN.top(List.of(new Types.NoKey(1, 7)), 2, Types.NoKey::id))
        .containsExactly(7);
    assertThat(Types_NoKeyTopN.top(List.of(), 2, Types.NoKey::id)).isEmpty();
  }

  @Test
  void comparator_isAscendingAndSerializable() throws Exception {
    assertThat(OFFERS.stream().sorted(Serial.copy(GeneratedCallsTest_OfferTopN.comparator())))
        .map(Offer::cents)
        .containsExactly(null, 5, 9);
  }

  @Test
  void rankings_areSortedByNameAndUnmodifiable() {
    var rankings = GeneratedCallsTest_OfferTopN.rankings();

    assertThat(rankings)
        .containsExactly(
            Map.entry("age", GeneratedCallsTest_OfferTopN.byAge()),
            Map.entry("price", GeneratedCallsTest_OfferTopN.byPrice()))
        .isUnmodifiable();
    assertThat(rankings.get(null)).as("a missing request parameter").isNull();
  }

  @Test
  void key_comparableParts_sortsNullsLast() {
    List<GeneratedCallsTest_OfferTopN.Key> sorted =
        List.of(
            createKey("a", -1),
            createKey("a", 0),
            createKey("a", Double.NaN),
            createKey("b", -1),
            createKey(null, -1));
    List<GeneratedCallsTest_OfferTopN.Key> reversed = new ArrayList<>(sorted);
    Collections.reverse(reversed);

    assertThat(reversed.stream().sorted()).isEqualTo(sorted);
    assertThat(createKey("a", -0.0)).isEqualByComparingTo(createKey("a", 0));
    assertThat(new GeneratedCallsTest_TaggedTopN.Key(List.of(), 1))
        .isNotInstanceOf(Comparable.class);
  }

  private static GeneratedCallsTest_OfferTopN.Key createKey(String shop, double weight) {
    return new GeneratedCallsTest_OfferTopN.Key(shop, weight);
  }
}
