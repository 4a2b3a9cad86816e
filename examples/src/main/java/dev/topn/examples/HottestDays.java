package dev.topn.examples;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Prints Seattle's two hottest days of each year. */
public final class HottestDays {
  void main() throws IOException {
    Map<Integer, List<Day>> hottest = DayTopN.top(SeattleWeather.readDays(), 2);

    for (List<Day> year : hottest.values()) {
      year.forEach(day -> IO.println(day.date() + "  " + day.tempMax()));
    }
  }
}
