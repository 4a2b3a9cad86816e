package shop;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

// Prints: {Java=null} {Java=[null]} Optional.empty [null] 1 [1] {null=1} {null=2} [7] 1 {}
public final class Check {
  record Tagged(@GroupBy @Nullable String tag, @OrderBy @Nullable Integer value) {}

  record Pair(@GroupBy @Nullable String tag, @GroupBy String kind, @OrderBy int value) {}

  private Check() {}

  private static @Nullable String findNote(Course course) {
    return course.year() > 2020 ? course.course() : null;
  }

  public static String run() {
    List<Course> courses = List.of(new Course("Java", 2012, 1));
    Map<String, @Nullable String> bestNotes = CourseTopN.maxBy(courses, Check::findNote);
    Map<String, List<@Nullable String>> topNotes = CourseTopN.top(courses, 1, Check::findNote);

    List<Review> reviews = List.of(new Review(1, null, 4.5));
    Optional<String> bestNote = ReviewTopN.maxBy(reviews, Review::note);
    List<@Nullable String> notes = ReviewTopN.top(reviews, 1, Review::note);
    Leaderboard<Review, @Nullable Void, Integer> board = ReviewTopN.highest().leaderboard(Review::id);
    board.putAll(reviews);
    Accumulator<Review, @Nullable Void> accumulator = ReviewTopN.lowest().accumulator(1, Ties.FIRST);
    accumulator.addAll(reviews);

    List<Tagged> tagged = List.of(new Tagged(null, 2));
    Map<@Nullable String, @Nullable Integer> values = Check_TaggedTopN.maxBy(tagged, Tagged::value);
    Check_PairTopN.Key key = new Check_PairTopN.Key(null, "a");
    List<Offer> offers = List.of();

    return String.format(
        "%s %s %s %s %s %s %s %s %s %s %s",
        bestNotes,
        topNotes,
        bestNote,
        notes,
        board.top(null, 3).size(),
        accumulator.get(null).stream().map(Review::id).toList(),
        Check_TaggedTopN.maxBy(tagged, row -> 1),
        values,
        ReadingTopN.maxBy(List.of(new Reading(7, 1))).keySet(),
        SaleTopN.top(List.of(new Sale(key.kind(), 1, 1, "b")), 1).size(),
        OfferTopN.byCheapest().best(offers));
  }
}
