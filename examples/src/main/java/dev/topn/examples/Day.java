package dev.topn.examples;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.time.LocalDate;

/** One day's weather. */
public record Day(@GroupBy int year, LocalDate date, @OrderBy double tempMax) {}
