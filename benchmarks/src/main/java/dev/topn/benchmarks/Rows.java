package dev.topn.benchmarks;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.OffsetDateTime;
import java.util.UUID;

/** The types that the workloads rank. */
final class Rows {
  private Rows() {}

  /** The ids of a call's result rows add up to its checksum. Rows that tie share an id. */
  interface Row {
    int id();
  }

  record IntKey(@GroupBy int key, int id, @OrderBy double value) implements Row {}

  record LongKey(@GroupBy long key, int id, @OrderBy double value) implements Row {}

  record StringKey(@GroupBy String key, int id, @OrderBy double value) implements Row {}

  record TwoKeys(@GroupBy String name, @GroupBy int year, int id, @OrderBy double value)
      implements Row {}

  record UuidKey(@GroupBy UUID key, int id, @OrderBy double value) implements Row {}

  record TwoInts(@GroupBy int shop, @GroupBy int item, int id, @OrderBy double value)
      implements Row {}

  record MonthAndDay(@GroupBy Month month, @GroupBy LocalDate day, int id, @OrderBy double value)
      implements Row {}

  record NoKey(int key, int id, @OrderBy double value) implements Row {}

  record Event(@GroupBy String key, int id, @OrderBy long time) implements Row {}

  record ByOffsetTime(@GroupBy int key, int id, @OrderBy OffsetDateTime value) implements Row {}

  record TwoColumns(@GroupBy int key, int id, @OrderBy(1) int grade, @OrderBy(2) double value)
      implements Row {}

  record ByInstant(@GroupBy int key, int id, @OrderBy Instant value) implements Row {}

  record ByDate(@GroupBy int key, int id, @OrderBy LocalDate value) implements Row {}

  record ByDecimal(@GroupBy int key, int id, @OrderBy BigDecimal value) implements Row {}

  record ByString(@GroupBy int key, int id, @OrderBy String value) implements Row {}

  /** Its named ranking is the same as its unnamed one. */
  record Play(
      @GroupBy int game,
      String country,
      int player,
      int id,
      @OrderBy @OrderBy(name = "points") double points)
      implements Row {
    Play copy() {
      return new Play(game, country, player, id, points);
    }
  }

  /** Its fields are not final, so it is watched for being reused. */
  static class Entity implements Row {
    @GroupBy private Long customer;
    private int id;
    @OrderBy private BigDecimal amount;

    Entity(Long customer, int id, BigDecimal amount) {
      this.customer = customer;
      this.id = id;
      this.amount = amount;
    }

    Long getCustomer() {
      return customer;
    }

    BigDecimal getAmount() {
      return amount;
    }

    @Override
    public int id() {
      return id;
    }
  }

  static final class Pojo implements Row {
    @GroupBy private final Long customer;
    private final int id;
    @OrderBy private final double amount;

    Pojo(Long customer, int id, double amount) {
      this.customer = customer;
      this.id = id;
      this.amount = amount;
    }

    Long getCustomer() {
      return customer;
    }

    double getAmount() {
      return amount;
    }

    @Override
    public int id() {
      return id;
    }
  }
}
