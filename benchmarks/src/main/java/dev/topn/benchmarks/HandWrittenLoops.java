package dev.topn.benchmarks;

import dev.topn.benchmarks.Rows.IntKey;
import dev.topn.benchmarks.Rows.LongKey;
import dev.topn.benchmarks.Rows.StringKey;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The loops of someone who cares about speed, and not about nulls, NaN or the order of ties. */
final class HandWrittenLoops {
  private HandWrittenLoops() {}

  static Map<Integer, List<Object>> top(List<IntKey> rows, int n) {
    Int2ObjectOpenHashMap<Heap> heaps = new Int2ObjectOpenHashMap<>();
    for (IntKey row : rows) {
      Heap heap = heaps.get(row.key());
      if (heap == null) {
        heap = new Heap(n);
        heaps.put(row.key(), heap);
      }
      if (row.value() > heap.threshold) {
        heap.add(row.value(), row);
      }
    }
    Int2ObjectOpenHashMap<List<Object>> result = new Int2ObjectOpenHashMap<>(heaps.size());
    heaps
        .int2ObjectEntrySet()
        .fastForEach(entry -> result.put(entry.getIntKey(), entry.getValue().drain()));
    return result;
  }

  static List<Object> bestOfLongs(List<LongKey> rows) {
    Long2ObjectOpenHashMap<Best> best = new Long2ObjectOpenHashMap<>();
    for (LongKey row : rows) {
      Best known = best.get(row.key());
      if (known == null) {
        best.put(row.key(), new Best(row.value(), row));
      } else if (row.value() > known.value) {
        known.value = row.value();
        known.row = row;
      }
    }
    return getRows(best.values());
  }

  static List<Object> bestOfStrings(List<StringKey> rows) {
    Map<String, Best> best = new HashMap<>();
    for (StringKey row : rows) {
      Best known = best.get(row.key());
      if (known == null) {
        best.put(row.key(), new Best(row.value(), row));
      } else if (row.value() > known.value) {
        known.value = row.value();
        known.row = row;
      }
    }
    return getRows(best.values());
  }

  private static List<Object> getRows(Collection<Best> best) {
    List<Object> rows = new ArrayList<>(best.size());
    best.forEach(each -> rows.add(each.row));
    return rows;
  }

  private static final class Best {
    double value;
    Object row;

    Best(double value, Object row) {
      this.value = value;
      this.row = row;
    }
  }

  /** A binary heap of primitive values beside their rows, with the least on top. */
  private static final class Heap {
    double threshold = Double.NEGATIVE_INFINITY;
    private final double[] values;
    private final Object[] rows;
    private int size;

    Heap(int n) {
      values = new double[n];
      rows = new Object[n];
    }

    void add(double value, Object row) {
      if (size < values.length) {
        int index = size++;
        for (; index > 0 && values[(index - 1) / 2] > value; index = (index - 1) / 2) {
          put(index, values[(index - 1) / 2], rows[(index - 1) / 2]);
        }
        put(index, value, row);
      } else {
        replaceLeast(value, row);
      }
      if (size == values.length) {
        threshold = values[0];
      }
    }

    private void replaceLeast(double value, Object row) {
      int index = 0;
      for (int child = 1; child < size; index = child, child = 2 * index + 1) {
        if (child + 1 < size && values[child + 1] < values[child]) {
          child++;
        }
        if (values[child] >= value) {
          break;
        }
        put(index, values[child], rows[child]);
      }
      put(index, value, row);
    }

    private void put(int index, double value, Object row) {
      values[index] = value;
      rows[index] = row;
    }

    /** Sorts in place, and returns the rows with the best first. */
    List<Object> drain() {
      int count = size;
      while (size > 0) {
        Object least = rows[0];
        size--;
        replaceLeast(values[size], rows[size]);
        rows[size] = least;
      }
      return Arrays.asList(count == rows.length ? rows : Arrays.copyOf(rows, count));
    }
  }
}
