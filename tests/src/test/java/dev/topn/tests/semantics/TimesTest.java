package dev.topn.tests.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types_GenericTopN;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Times are ordered by instant, whatever their zone or class. */
@SuppressWarnings("JavaUtilDate")
class TimesTest {
  private static final OffsetDateTime NOON = OffsetDateTime.parse("2026-06-01T12:00Z");
  private static final OffsetDateTime SAME = OffsetDateTime.parse("2026-06-01T14:00+02:00");
  private static final OffsetDateTime EARLIER = OffsetDateTime.parse("2026-06-01T16:59+05:00");

  record Offset(@GroupBy int key, @OrderBy OffsetDateTime time) {}

  record Zoned(@GroupBy int key, @OrderBy ZonedDateTime time) {}

  record TimeOfDay(@GroupBy int key, @OrderBy OffsetTime time) {}

  record Second(@GroupBy int key, @OrderBy(1) int day, @OrderBy(2) OffsetDateTime time) {}

  record Dated(@GroupBy int key, @OrderBy Date time) {}

  record ByOffset(@GroupBy OffsetDateTime time, @OrderBy int value) {}

  @Test
  void sameInstantInTwoZones_ties() {
    assertTie(
        TimesTest_OffsetTopN.highest(), TimesTest_OffsetTopN.lowest(), time -> new Offset(0, time));
    assertTie(
        TimesTest_ZonedTopN.highest(),
        TimesTest_ZonedTopN.lowest(),
        time -> new Zoned(0, time.toZonedDateTime()));
    assertTie(
        TimesTest_TimeOfDayTopN.highest(),
        TimesTest_TimeOfDayTopN.lowest(),
        time -> new TimeOfDay(0, time.toOffsetTime()));
    assertTie(
        TimesTest_SecondTopN.highest(),
        TimesTest_SecondTopN.lowest(),
        time -> new Second(0, 0, time));
    assertTie(
        Types_GenericTopN.<Integer, OffsetDateTime>highest(),
        Types_GenericTopN.<Integer, OffsetDateTime>lowest(),
        time -> new Generic<>(0, time, 0));
  }

  private static <T> void assertTie(
      Ranking<T, ?> highest, Ranking<T, ?> lowest, Function<OffsetDateTime, T> row) {
    T noon = row.apply(NOON);
    T same = row.apply(SAME);
    T earlier = row.apply(EARLIER);
    for (List<T> tied : List.of(List.of(noon, same), List.of(same, noon))) {
      List<T> rows = List.of(tied.get(0), earlier, tied.get(1));
      for (Ties ties : Ties.values()) {
        List<T> expected =
            switch (ties) {
              case FIRST -> tied.subList(0, 1);
              case LAST -> tied.subList(1, 2);
              case RANK, DENSE_RANK -> tied;
            };
        assertThat(highest.rank(rows, 1, ties)).map(Ranked::row).isEqualTo(expected);
      }
      assertThat(lowest.rank(rows)).map(Ranked::rank).containsExactly(1, 2, 2);
    }
  }

  @Test
  void zonedKeys_followEquals() {
    assertThat(TimesTest_ByOffsetTopN.maxBy(List.of(new ByOffset(NOON, 1), new ByOffset(SAME, 2))))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(longs = {1_700_000_000_123L, -1_700_000_000_123L})
  void timestampNanosAfterDate_isLater(long millis) {
    Timestamp stamp = new Timestamp(millis);
    stamp.setNanos(stamp.getNanos() + 500);
    Dated late = new Dated(0, stamp);
    for (Date date : List.of(new Date(millis), new java.sql.Date(millis), new Timestamp(millis))) {
      Dated early = new Dated(0, date);
      for (List<Dated> rows : List.of(List.of(early, late), List.of(late, early))) {
        assertThat(TimesTest_DatedTopN.maxBy(rows).get(0)).isSameAs(late);
        assertThat(TimesTest_DatedTopN.minBy(rows).get(0)).isSameAs(early);
        assertThat(TimesTest_DatedTopN.max(rows.get(0), rows.get(1))).isSameAs(late);
        assertThat(TimesTest_DatedTopN.min(rows.get(0), rows.get(1))).isSameAs(early);
      }
    }
  }
}
