package dev.topn.tests.complexity;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.testing.GcFinalization;
import com.sun.management.ThreadMXBean;
import dev.topn.examples.HundredMillionRows;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Jvm;
import dev.topn.tests.support.Types.IntDouble;
import dev.topn.tests.support.Types.LongLong;
import dev.topn.tests.support.Types.TwoKeys;
import dev.topn.tests.support.Types_IntDoubleTopN;
import dev.topn.tests.support.Types_LongLongTopN;
import dev.topn.tests.support.Types_TwoKeysTopN;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
  private static final int ROWS = 300_000;

  /** Runs in the interpreter, so that no allocation is optimised away. */
  public static void main(String[] args) {
    List<LongLong> longs =
        IntStream.range(0, ROWS).mapToObj(i -> new LongLong(i % 50 * 1_000_003L, -i, i)).toList();
    List<TwoKeys> pairs =
        IntStream.range(0, ROWS).mapToObj(i -> new TwoKeys("name", 1000 + i % 50, -i)).toList();
    System.out.println(measureAllocation(() -> Types_LongLongTopN.top(longs, 3)));
    System.out.println(measureAllocation(() -> Types_LongLongTopN.top(longs, 0)));
    System.out.println(
        measureAllocation(() -> longs.stream().collect(Types_LongLongTopN.top(20, Ties.RANK))));
    System.out.println(measureAllocation(() -> Types_TwoKeysTopN.maxBy(pairs)));
    System.out.println(measureAllocation(() -> pairs.stream().collect(Types_TwoKeysTopN.top(2))));
  }

  @Test
  void uncompetitiveRows_allocateNothing() throws Exception {
    assertThat(Jvm.run("-Xint", MemoryTest.class).lines().map(Long::valueOf))
        .hasSize(5)
        .allSatisfy(bytes -> assertThat(bytes).as("less than a byte a row").isLessThan(ROWS));
  }

  @Test
  void extremeIntKeys_doNotAllocateByRange() {
    List<IntDouble> rows =
        IntStream.concat(
                IntStream.range(0, 1000), IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE, 7))
            .mapToObj(key -> new IntDouble(key, 0, 0))
            .toList();

    assertThat(measureAllocation(() -> Types_IntDoubleTopN.maxBy(rows))).isLessThan(200_000);
    assertThat(Types_IntDoubleTopN.maxBy(rows).keySet())
        .containsExactlyElementsOf(rows.stream().map(IntDouble::key).distinct().toList());
  }

  static final class UnlimitedN {
    private UnlimitedN() {}

    public static void main(String[] args) {
      List<IntDouble> rows =
          IntStream.range(0, 100_000).mapToObj(i -> new IntDouble(i, 0, i)).toList();
      for (Ties ties : Ties.values()) {
        System.out.println(Types_IntDoubleTopN.top(rows, Integer.MAX_VALUE, ties).size());
      }
    }
  }

  @Test
  void unlimitedN_memoryIsProportionalToRows() throws Exception {
    assertThat(Jvm.run("-Xmx32m", UnlimitedN.class).lines()).hasSize(4).containsOnly("100000");
  }

  @Test
  void hundredMillionRows_fitInSmallHeap() throws Exception {
    assertThat(Jvm.run("-Xmx64m", HundredMillionRows.class))
        .startsWith("Kept 30000 of 100000000 rows");
  }

  @ParameterizedTest
  @CsvSource({"1, FIRST", "3, LAST", "20, FIRST", "2, RANK"})
  void result_retainsNeitherInputNorEvictedRows(int n, Ties ties) {
    List<IntDouble> rows = new ArrayList<>();
    IntStream.range(0, 101).forEach(i -> rows.add(new IntDouble(0, i, i)));
    WeakReference<IntDouble> lastEvicted = new WeakReference<>(rows.get(100 - n));
    List<List<IntDouble>> holder = new ArrayList<>(List.of(new ArrayList<>(rows)));
    WeakReference<?> input = new WeakReference<>(holder.get(0));
    Map<Integer, List<IntDouble>> result = Types_IntDoubleTopN.top(holder.remove(0), n, ties);
    rows.clear();

    GcFinalization.awaitClear(input);
    GcFinalization.awaitClear(lastEvicted);
    assertThat(result.get(0)).hasSize(n);
  }

  static long measureAllocation(Supplier<Map<?, ?>> call) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Map<?, ?> afterLoadingClasses = call.get();
    long before = threads.getCurrentThreadAllocatedBytes();
    Map<?, ?> result = call.get();
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;
    assertThat(result.equals(afterLoadingClasses)).isTrue();
    return bytes;
  }
}
