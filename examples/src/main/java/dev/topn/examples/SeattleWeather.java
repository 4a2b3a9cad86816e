package dev.topn.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the bundled weather file: NOAA data, as packaged in vega-datasets 3.2.1. */
public final class SeattleWeather {
  private SeattleWeather() {}

  public static List<Day> readDays() throws IOException {
    URL file = Objects.requireNonNull(SeattleWeather.class.getResource("seattle-weather.csv"));
    try (CSVParser csv =
        CSVParser.parse(file, UTF_8, CSVFormat.DEFAULT.builder().setHeader().get())) {
      return csv.stream().map(SeattleWeather::parseDay).toList();
    }
  }

  private static Day parseDay(CSVRecord line) {
    LocalDate date = LocalDate.parse(line.get("date"));
    return new Day(date.getYear(), date, Double.parseDouble(line.get("temp_max")));
  }
}
