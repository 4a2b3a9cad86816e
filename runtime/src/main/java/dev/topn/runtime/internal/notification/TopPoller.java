package dev.topn.runtime.internal.notification;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.spi.RankingDefinition;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a group's top n for one subscriber, and compares it with the last list that was emitted.
 */
final class TopPoller<T> {
  private final TopFeed feed;
  private final RankingDefinition<T, ?> ranking;
  private final Supplier<List<Ranked<T>>> readTop;
  private @Nullable List<Ranked<T>> lastList;
  private long lastPutCount;

  TopPoller(TopFeed feed, RankingDefinition<T, ?> ranking, Supplier<List<Ranked<T>>> readTop) {
    this.feed = feed;
    this.ranking = ranking;
    this.readTop = readTop;
  }

  /** Returns the current list, or null if it is the same as the last. */
  @Nullable List<Ranked<T>> pollChangedList() {
    long putCount = ranking.isRowImmutable() ? 0 : feed.getSameInstancePutCount();
    List<Ranked<T>> list = readTop.get();
    if (lastList != null && putCount == lastPutCount && areSame(list, lastList)) {
      return null;
    }
    lastList = list;
    lastPutCount = putCount;
    return list;
  }

  /** An entity's {@code equals} may read only its id, so this compares the order values too. */
  private boolean areSame(List<Ranked<T>> list, List<Ranked<T>> other) {
    return list.equals(other)
        && IntStream.range(0, list.size())
            .allMatch(index -> ranking.compare(list.get(index).row(), other.get(index).row()) == 0);
  }
}
