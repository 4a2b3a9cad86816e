package dev.topn.benchmarks;

import dev.topn.benchmarks.Rows.Row;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collector;
import java.util.stream.Stream;

/** Seeded rows, and each implementation's way to rank them. */
final class Job<T extends Row> {
  /** Makes the row at a position. */
  interface RowFactory<T> {
    T create(int position, SplittableRandom random);
  }

  private final RowFactory<T> factory;
  private final Map<Implementation, Function<List<T>, Supplier<?>>> calls =
      new EnumMap<>(Implementation.class);
  private final Map<Implementation, Function<List<T>, LongSupplier>> references =
      new EnumMap<>(Implementation.class);
  private final Set<Implementation> untimed = EnumSet.noneOf(Implementation.class);
  private int rows = 3_000_000;
  private int maxRows = rows;
  private UnaryOperator<List<T>> arrangement = list -> list;
  private int lists = 1;
  private boolean repeats;

  Job(RowFactory<T> factory) {
    this.factory = factory;
  }

  Job<T> withRowCount(int count) {
    return withRowCount(count, count);
  }

  Job<T> withRowCount(int least, int max) {
    this.rows = least;
    this.maxRows = max;
    return this;
  }

  Job<T> withLargeInput() {
    return withRowCount(10_000_000);
  }

  /** Makes a step 2,000 calls on different lists of 20 to 100 rows. */
  Job<T> withSmallInputs() {
    return withRowCount(20, 100).withListCount(2000);
  }

  Job<T> withRepeatedInput() {
    this.repeats = true;
    return this;
  }

  Job<T> withArrangement(UnaryOperator<List<T>> how) {
    this.arrangement = how;
    return this;
  }

  /** Makes a timed step that many calls on different lists, too many for a branch predictor. */
  Job<T> withListCount(int count) {
    this.lists = count;
    return this;
  }

  Job<T> addCall(Implementation implementation, Function<List<T>, ?> call) {
    return addPreparedCall(implementation, input -> () -> call.apply(input));
  }

  /** Adds an implementation whose outer function runs before the timing. */
  Job<T> addPreparedCall(Implementation implementation, Function<List<T>, Supplier<?>> call) {
    calls.put(implementation, call);
    return this;
  }

  Job<T> addCollector(Implementation implementation, Supplier<Collector<T, ?, ?>> collector) {
    return addCall(implementation, input -> input.stream().collect(collector.get()));
  }

  /** Adds each of our ways to find the best n. */
  Job<T> addRanking(Ranking<T, ?> ranking, int n) {
    Ranking<T, ?> parallel = ranking.parallel();
    return addCall(
            Implementation.LIST, input -> n == 1 ? ranking.best(input) : ranking.top(input, n))
        .addCall(
            Implementation.PARALLEL,
            input -> n == 1 ? parallel.best(input) : parallel.top(input, n))
        .addCollector(Implementation.COLLECTOR, () -> n == 1 ? ranking.best() : ranking.top(n))
        .addCall(
            Implementation.ACCUMULATOR,
            input -> {
              Accumulator<T, ?> accumulator = ranking.accumulator(n, Ties.FIRST);
              input.forEach(accumulator::add);
              return accumulator.result();
            });
  }

  Job<T> addReference(Implementation implementation, Function<List<T>, LongSupplier> call) {
    references.put(implementation, call);
    return this;
  }

  Job<T> addReadOnlyLoop(ToLongFunction<List<T>> loop) {
    return addReference(Implementation.READ_ONLY, input -> () -> loop.applyAsLong(input));
  }

  /** Marks an implementation that gives another answer, and only serves to keep a JVM busy. */
  Job<T> markUntimed(Implementation implementation) {
    untimed.add(implementation);
    return this;
  }

  boolean has(Implementation implementation) {
    return !untimed.contains(implementation)
        && (calls.containsKey(implementation) || references.containsKey(implementation));
  }

  List<Implementation> getMapImplementations() {
    return Stream.of(
            Implementation.LIST, Implementation.GUAVA, Implementation.STREAMEX, Implementation.JDK)
        .filter(this::has)
        .toList();
  }

  /** Returns a heap size that is ample for the rows and any implementation's tables. */
  int getHeapMegabytes() {
    return lists > 1 ? 256 : maxRows > 3_000_000 ? 2000 : 1200;
  }

  int getListCount() {
    return lists;
  }

  List<List<T>> createInputs() {
    SplittableRandom random = new SplittableRandom(42);
    List<List<T>> inputs = new ArrayList<>();
    for (int list = 0; list < lists; list++) {
      int size = random.nextInt(rows, maxRows + 1);
      List<T> input = new ArrayList<>(size);
      for (int position = 0; position < size; position++) {
        input.add(factory.create(position, random));
      }
      inputs.add(arrangement.apply(input));
    }
    return repeats ? Collections.nCopies(lists, inputs.get(0)) : inputs;
  }

  Map<?, ?> computeResult(Implementation implementation, List<T> input) {
    return (Map<?, ?>) Objects.requireNonNull(calls.get(implementation)).apply(input).get();
  }

  /** Returns the step to time, which reads every result row into a checksum. */
  LongSupplier createStep(Implementation implementation) {
    LongSupplier[] steps =
        createInputs().stream()
            .map(input -> createStep(implementation, input))
            .toArray(LongSupplier[]::new);
    return () -> {
      long checksum = 0;
      for (LongSupplier step : steps) {
        checksum += step.getAsLong();
      }
      return checksum;
    };
  }

  /** Returns a step that has run none of the implementation's code yet. */
  LongSupplier createFirstCall(Implementation implementation) {
    List<T> input = withListCount(1).createInputs().get(0);
    return () -> computeResult(implementation, input).size();
  }

  private LongSupplier createStep(Implementation implementation, List<T> input) {
    Function<List<T>, LongSupplier> reference = references.get(implementation);
    if (reference != null) {
      return reference.apply(input);
    }
    Supplier<?> call = Objects.requireNonNull(calls.get(implementation)).apply(input);
    ToLongFunction<Object> checksum = Checksums.chooseFor(call.get());
    return () -> checksum.applyAsLong(call.get());
  }
}
