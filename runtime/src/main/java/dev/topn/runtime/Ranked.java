package dev.topn.runtime;

import java.io.Serializable;

/**
 * A row and its position in its group, counted from 1. Serializable if the row is.
 *
 * @param row the row
 * @param rowNumber SQL's {@code row_number()}: tied rows get different numbers
 * @param rank SQL's {@code rank()}: tied rows share a number, and leave a gap after them
 * @param denseRank SQL's {@code dense_rank()}: tied rows share a number, and leave no gap
 * @param <T> the type of the row
 */
public record Ranked<T>(T row, int rowNumber, int rank, int denseRank) implements Serializable {}
