package dev.topn.benchmarks.spark;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

/** The records that the benchmark ranks. */
public final class Rows {
  private Rows() {}

  /** A whole row of the narrow table. */
  public record Reading(@GroupBy int k, long id, @OrderBy double v) {}

  /** What decides in the wide table. */
  public record Version(@GroupBy long k, @OrderBy long v) {}

  /** A whole row of the wide table. */
  public record Wide(
      @GroupBy long k,
      @OrderBy long v,
      String s0,
      String s1,
      String s2,
      String s3,
      String s4,
      String s5,
      String s6,
      String s7,
      String s8,
      String s9,
      String s10,
      String s11,
      String s12,
      String s13,
      String s14,
      long n0,
      long n1,
      long n2,
      long n3,
      long n4,
      long n5,
      long n6,
      long n7,
      long n8,
      long n9,
      long n10,
      long n11,
      long n12) {}
}
