package dev.topn.runtime;

/** Which rows stay when several are equal in every order column. */
public enum Ties {
  /** At most n rows, the earlier winning: {@code row_number() <= n}, by input position last. */
  FIRST,
  /** At most n rows, the later winning and listed first: last write wins. */
  LAST,
  /** {@code rank() <= n}: every row tied at the boundary stays, in input order. */
  RANK,
  /** {@code dense_rank() <= n}: every row of the n best distinct values, ties in input order. */
  DENSE_RANK
}
