package dev.topn.benchmarks;

import static dev.topn.benchmarks.Implementation.COLLECTOR;
import static dev.topn.benchmarks.Implementation.JDK;
import static dev.topn.benchmarks.Implementation.LIST;
import static java.util.stream.Collectors.groupingBy;

import dev.topn.benchmarks.Rows.Event;
import dev.topn.benchmarks.Rows.IntKey;
import dev.topn.benchmarks.Rows.NoKey;
import dev.topn.runtime.Ranked;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Common jobs whose peers are not the usual three. */
final class EverydayJobs {
  private static final Comparator<NoKey> BY_VALUE = Comparator.comparingDouble(NoKey::value);

  private EverydayJobs() {}

  private static Job<NoKey> withoutKey(int groups) {
    return new Job<>((i, random) -> new NoKey(random.nextInt(groups), i, random.nextDouble()));
  }

  static Job<NoKey> greatest() {
    return withoutKey(1)
        .addCall(LIST, rows -> Rows_NoKeyTopN.maxBy(rows).orElseThrow())
        .addCall(COLLECTOR, rows -> rows.stream().collect(Rows_NoKeyTopN.maxBy()).orElseThrow())
        .addCall(JDK, rows -> Collections.max(rows, BY_VALUE));
  }

  static Job<NoKey> downstream(int groups) {
    return Peers.add(withoutKey(groups), NoKey::key, BY_VALUE, 3)
        .addCollector(COLLECTOR, () -> groupingBy(NoKey::key, Rows_NoKeyTopN.top(3)));
  }

  static Job<Event> latest(int ids) {
    Job<Event> job =
        new Job<>(
            (i, random) -> new Event("order-" + random.nextInt(ids), i, 1_700_000_000_000L + i));
    return Peers.add(job, Event::key, Comparator.comparingLong(Event::time), 1)
        .addRanking(Rows_EventTopN.highest(), 1);
  }

  static Job<IntKey> numbered(int groups) {
    return new Job<>((i, random) -> new IntKey(random.nextInt(groups), i, random.nextDouble()))
        .addCall(LIST, Rows_IntKeyTopN.highest()::rank)
        .addCall(JDK, EverydayJobs::sortAndNumber);
  }

  private static List<Ranked<IntKey>> sortAndNumber(List<IntKey> rows) {
    List<Ranked<IntKey>> ranked = new ArrayList<>(rows.size());
    for (List<IntKey> group : rows.stream().collect(groupingBy(IntKey::key)).values()) {
      group.sort((a, b) -> Double.compare(b.value(), a.value()));
      for (int index = 0, rank = 0, denseRank = 0; index < group.size(); index++) {
        if (index == 0 || group.get(index).value() != group.get(index - 1).value()) {
          rank = index + 1;
          denseRank++;
        }
        ranked.add(new Ranked<>(group.get(index), index + 1, rank, denseRank));
      }
    }
    return ranked;
  }
}
