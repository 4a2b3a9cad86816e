package dev.topn.examples;

import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ties;
import java.io.IOException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Slides a 30-day window over Seattle's weather, and prints each change to its three hottest days.
 */
public final class SlidingWindow {
  private static final int DAYS = 30;

  void main() throws IOException {
    Leaderboard<Day, @Nullable Void, LocalDate> window =
        DayTopN.highest().ungrouped().leaderboard(Day::date);
    window.watch(
        3,
        Ties.FIRST,
        change -> {
          change.left().forEach(day -> print("-", day));
          change.entered().forEach(day -> print("+", day));
        });

    for (Day day : SeattleWeather.readDays()) {
      slide(window, day);
    }
  }

  public static void slide(Leaderboard<Day, ?, LocalDate> window, Day today) {
    window.remove(today.date().minusDays(DAYS));
    window.put(today);
  }

  private static void print(String sign, Day day) {
    IO.println(sign + " " + day.date() + "  " + day.tempMax());
  }
}
