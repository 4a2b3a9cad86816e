package dev.topn.runtime.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Ties;
import dev.topn.runtime.internal.buffer.BufferKind;
import dev.topn.runtime.internal.buffer.GroupedTopNBuffer;
import dev.topn.runtime.internal.buffer.RowOrder;
import dev.topn.runtime.internal.keys.CodedKeys;
import dev.topn.runtime.internal.keys.ObjectKeys;
import dev.topn.runtime.spi.GroupKeyCodec;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a table switches its fast paths on and off. A row is its own score. */
class BatchingTableTest {
  private static final int LARGE_KEY_COUNT = RowBatch.MIN_ENTRIES + RowBatch.MIN_OFFERS;

  private static final class Order implements RowOrder<Long> {
    @Override
    public int compare(Long a, Long b) {
      return b.compareTo(a);
    }

    @Override
    public boolean isScoreExact() {
      return true;
    }

    @Override
    public boolean canCompareSafely() {
      return true;
    }
  }

  private final GroupedTopNBuffer<Long> buffer =
      BufferKind.TOP_1.create(new Order(), 1, Ties.FIRST, 1);

  private BatchingTable<Long, Long> createTable(boolean hasCodes, boolean mayDefer) {
    return hasCodes
        ? new CodedTable<>(new CodedKeys<>(GroupKeyCodec.LONG), buffer, mayDefer)
        : new ObjectTable<>(new ObjectKeys<>(), buffer, mayDefer);
  }

  private static void addRows(
      BatchingTable<Long, Long> table, int keyCount, long keyStep, long score) {
    for (long index = 0; index < keyCount; index++) {
      table.addByKey(index * keyStep, score, score);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void addByKey_manyKeysThenLongRun_batchesThenStops(boolean hasCodes) {
    BatchingTable<Long, Long> table = createTable(hasCodes, true);
    addRows(table, 1000, 1009, 1);
    assertThat(table.isBatching()).isFalse();

    addRows(table, LARGE_KEY_COUNT + 1, 1009, 2);
    assertThat(table.isBatching()).isTrue();
    table.flush();
    assertThat(buffer.getGroupCount()).isEqualTo(LARGE_KEY_COUNT + 1);
    assertThat(
            IntStream.range(0, buffer.getGroupCount()).mapToObj(group -> buffer.getRow(group, 0)))
        .containsOnly(2L);

    addRows(table, RowBatch.CAPACITY, 0, 3);
    assertThat(table.isBatching()).isFalse();
    assertThat(buffer.getRow(0, 0)).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void addByKey_mayNotDefer_neverBatches(boolean hasCodes) {
    BatchingTable<Long, Long> table = createTable(hasCodes, false);
    addRows(table, LARGE_KEY_COUNT, 1009, 1);

    assertThat(table.isBatching()).isFalse();
    assertThat(buffer.getGroupCount()).isEqualTo(LARGE_KEY_COUNT);
  }

  @ParameterizedTest
  @CsvSource({"1, true", "1000003, false"})
  void denseThresholds_existOnlyForDenseCodes(long keyStep, boolean expected) {
    CodedTable<Long, Long> table =
        new CodedTable<>(new CodedKeys<>(GroupKeyCodec.LONG), buffer, true);
    for (int score = 1; score <= 5; score++) {
      addRows(table, 100, keyStep, score);
    }

    assertThat(table.getDenseThresholds().covers(99 * keyStep)).isEqualTo(expected);
    assertThat(table.mayBeCompetitive(99 * keyStep, 5)).isFalse();
    assertThat(table.mayBeCompetitive(99 * keyStep, 6)).isTrue();
    assertThat(table.mayBeCompetitive(100 * keyStep, Long.MIN_VALUE)).isTrue();
  }
}
