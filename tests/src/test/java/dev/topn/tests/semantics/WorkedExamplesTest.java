package dev.topn.tests.semantics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.examples.Day;
import dev.topn.examples.DayTopN;
import dev.topn.examples.HottestDays;
import dev.topn.examples.SeattleWeather;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Types.NoKey;
import dev.topn.tests.support.Types_NoKeyTopN;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WorkedExamplesTest {
  record Course(@GroupBy String course, int year, @OrderBy long earnings) {}

  record Staff(@GroupBy String department, String name, @OrderBy int years) {}

  record Sale(@GroupBy int hour, String category, @OrderBy double total) {}

  interface ByTotalThenCategory {
    @GroupBy
    static int hour(Sale sale) {
      return sale.hour();
    }

    @OrderBy(1)
    static double total(Sale sale) {
      return sale.total();
    }

    @OrderBy(2)
    static String category(Sale sale) {
      return sale.category();
    }
  }

  record Score(@GroupBy String name, String date, @OrderBy int score) {}

  private static final List<Course> COURSES =
      List.of(
          new Course("Java", 2012, 20000),
          new Course("dotNET", 2012, 5000),
          new Course("dotNET", 2013, 48000),
          new Course("Java", 2013, 30000));

  private static final List<List<Sale>> HOURS =
      List.of(
          List.of(
              new Sale(0, "cat26", 30.9),
              new Sale(0, "cat13", 22.1),
              new Sale(0, "cat95", 19.6),
              new Sale(0, "cat105", 1.3)),
          List.of(
              new Sale(1, "cat67", 28.5),
              new Sale(1, "cat4", 26.8),
              new Sale(1, "cat13", 12.6),
              new Sale(1, "cat23", 5.3)),
          List.of(
              new Sale(2, "cat56", 39.6),
              new Sale(2, "cat40", 29.7),
              new Sale(2, "cat187", 27.9),
              new Sale(2, "cat68", 9.8)),
          List.of(new Sale(3, "cat8", 35.6)));

  @Test
  void courses_giveDocumentedResults() {
    assertThat(WorkedExamplesTest_CourseTopN.maxBy(COURSES, Course::year))
        .containsExactly(entry("Java", 2013), entry("dotNET", 2013));
    assertThat(WorkedExamplesTest_CourseTopN.minBy(COURSES, Course::earnings))
        .containsExactly(entry("Java", 20000L), entry("dotNET", 5000L));
  }

  @Test
  void reducersAndCollectors_matchListCall() {
    List<Course> rows = new ArrayList<>(COURSES);
    rows.addAll(List.of(new Course("Java", 1999, 30000), new Course("Java", 1998, 20000)));

    assertThat(Map.of("Java", COURSES.get(3), "dotNET", COURSES.get(2)))
        .isEqualTo(WorkedExamplesTest_CourseTopN.maxBy(rows))
        .isEqualTo(rows.parallelStream().collect(WorkedExamplesTest_CourseTopN.maxBy()))
        .isEqualTo(
            rows.stream()
                .collect(
                    toMap(
                        WorkedExamplesTest_CourseTopN::key,
                        c -> c,
                        WorkedExamplesTest_CourseTopN::max)));
    assertThat(Map.of("Java", COURSES.get(0), "dotNET", COURSES.get(1)))
        .isEqualTo(WorkedExamplesTest_CourseTopN.minBy(rows))
        .isEqualTo(rows.parallelStream().collect(WorkedExamplesTest_CourseTopN.minBy()))
        .isEqualTo(
            rows.stream()
                .collect(
                    toMap(
                        WorkedExamplesTest_CourseTopN::key,
                        c -> c,
                        WorkedExamplesTest_CourseTopN::min)));
    assertThat(Map.of("Java", List.of(COURSES.get(0)), "dotNET", List.of(COURSES.get(1))))
        .isEqualTo(WorkedExamplesTest_CourseTopN.bottom(rows, 1))
        .isEqualTo(rows.stream().collect(WorkedExamplesTest_CourseTopN.bottom(1)));
  }

  @Test
  void mapper_runsOncePerGroupAndMayReturnNull() {
    List<Course> seen = new ArrayList<>();
    Map<String, String> result =
        WorkedExamplesTest_CourseTopN.maxBy(COURSES, course -> seen.add(course) ? null : "");

    assertThat(result).containsExactly(entry("Java", null), entry("dotNET", null));
    assertThat(seen).containsExactly(COURSES.get(3), COURSES.get(2));
  }

  @Test
  void staff_giveDocumentedResults() {
    List<Staff> first =
        List.of(
            new Staff("Marketing", "Anna", 4),
            new Staff("IT", "Bob", 2),
            new Staff("IT", "Charlie", 3),
            new Staff("Marketing", "David", 1));
    List<Staff> second =
        List.of(
            new Staff("Consult", "Eva", 6),
            new Staff("Finance", "Frank", 5),
            new Staff("Finance", "George", 9),
            new Staff("Consult", "Henry", 7));

    assertThat(WorkedExamplesTest_StaffTopN.maxBy(first, Staff::name))
        .hasToString("{Marketing=Anna, IT=Charlie}");
    assertThat(WorkedExamplesTest_StaffTopN.maxBy(second, Staff::name))
        .hasToString("{Consult=Henry, Finance=George}");
  }

  @Test
  void hourlySales_anyInputOrder_giveSameResult() {
    for (int seed = 0; seed < 50; seed++) {
      List<Sale> rows = createSales();
      Collections.shuffle(rows, new Random(seed));
      Map<Integer, Sale> best = WorkedExamplesTest_SaleTopN.maxBy(rows);
      Map<Integer, List<Sale>> top = WorkedExamplesTest_SaleTopN.top(rows, 3);

      assertThat(top.values().stream().flatMap(List::stream)).hasSize(10);
      for (int hour = 0; hour < HOURS.size(); hour++) {
        assertThat(best.get(hour)).isEqualTo(HOURS.get(hour).get(0));
        assertThat(top.get(hour)).isEqualTo(HOURS.get(hour).stream().limit(3).toList());
      }
    }
  }

  @Test
  void hourlySales_withTie_followTieRule() {
    Sale cat26 = HOURS.get(0).get(0);
    Sale cat99 = new Sale(0, "cat99", 30.9);
    List<Sale> rows = createSales();
    rows.add(cat99);

    assertThat(WorkedExamplesTest_SaleTopN.maxBy(rows).get(0)).isEqualTo(cat26);
    assertThat(WorkedExamplesTest_SaleTopN.top(rows, 1, Ties.LAST).get(0)).containsExactly(cat99);
    assertThat(WorkedExamplesTest_SaleTopN.top(rows, 1, Ties.RANK).get(0))
        .containsExactly(cat26, cat99);
    assertThat(WorkedExamplesTest_ByTotalThenCategoryTopN.maxBy(rows).get(0)).isEqualTo(cat99);
  }

  private static List<Sale> createSales() {
    return new ArrayList<>(HOURS.stream().flatMap(List::stream).toList());
  }

  @Test
  void scores_giveDocumentedResults() {
    List<Score> rows =
        List.of(
            new Score("Ali", "01-01", 10),
            new Score("Ali", "01-02", 15),
            new Score("Ali", "01-03", 20),
            new Score("Ali", "01-04", 25),
            new Score("Ali", "01-05", 30),
            new Score("Bob", "01-01", 15),
            new Score("Bob", "01-02", 20),
            new Score("Bob", "01-03", 30));

    assertThat(WorkedExamplesTest_ScoreTopN.highest().rank(rows))
        .map(ranked -> ranked.row().name() + " " + ranked.row().date() + " " + ranked.rank())
        .containsExactly(
            "Ali 01-05 1",
            "Ali 01-04 2",
            "Ali 01-03 3",
            "Ali 01-02 4",
            "Ali 01-01 5",
            "Bob 01-03 1",
            "Bob 01-02 2",
            "Bob 01-01 3");
    assertThat(WorkedExamplesTest_ScoreTopN.highest().rank(rows, 1, Ties.RANK))
        .containsExactly(new Ranked<>(rows.get(4), 1, 1, 1), new Ranked<>(rows.get(7), 1, 1, 1));
  }

  @Test
  void seattleWeather_givesDocumentedResults() throws Exception {
    assertThat(Jvm.run("-Xmx64m", HottestDays.class).lines())
        .containsExactly(
            "2012-08-16  34.4",
            "2012-08-04  33.9",
            "2013-06-30  33.9",
            "2013-09-11  33.9",
            "2014-08-11  35.6",
            "2014-07-01  34.4",
            "2015-07-19  35.0",
            "2015-07-30  34.4");
    assertThat(findHottestBeyond(Ties.RANK, Ties.FIRST))
        .containsExactly("2012-08-05", "2015-07-31");
    assertThat(findHottestBeyond(Ties.DENSE_RANK, Ties.RANK)).containsExactly("2013-07-01");
  }

  private static List<String> findHottestBeyond(Ties wider, Ties narrower) throws Exception {
    List<Day> days = SeattleWeather.readDays();
    Map<Integer, List<Day>> narrow = DayTopN.top(days, 2, narrower);
    return DayTopN.top(days, 2, wider).values().stream()
        .flatMap(List::stream)
        .filter(day -> !narrow.get(day.year()).contains(day))
        .map(day -> day.date().toString())
        .toList();
  }

  @Test
  void ungrouped_givesDocumentedResults() {
    List<NoKey> rows =
        List.of(new NoKey(1, 0), new NoKey(5, 1), new NoKey(5, 2), new NoKey(null, 3));

    assertThat(Types_NoKeyTopN.maxBy(rows)).contains(rows.get(1));
    assertThat(Types_NoKeyTopN.minBy(rows, NoKey::id)).contains(0);
    assertThat(Types_NoKeyTopN.maxBy(rows, row -> null)).isEmpty();
    assertThat(Types_NoKeyTopN.top(rows, 0)).isEmpty();
    assertThat(Types_NoKeyTopN.top(rows, 2, Ties.LAST)).map(NoKey::id).containsExactly(2, 1);
    assertThat(rows.parallelStream().collect(Types_NoKeyTopN.bottom(2, Ties.RANK)))
        .map(NoKey::id)
        .containsExactly(0, 1, 2);
    assertThat(rows.parallelStream().collect(groupingBy(r -> r.id() % 2, Types_NoKeyTopN.maxBy())))
        .isEqualTo(Map.of(0, Optional.of(rows.get(2)), 1, Optional.of(rows.get(1))));
    assertThat(rows.stream().collect(groupingBy(r -> r.id() % 2, Types_NoKeyTopN.top(1))))
        .isEqualTo(Map.of(0, List.of(rows.get(2)), 1, List.of(rows.get(1))));
  }
}
