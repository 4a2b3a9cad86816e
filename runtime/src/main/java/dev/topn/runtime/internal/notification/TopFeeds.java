package dev.topn.runtime.internal.notification;

import dev.topn.runtime.Ranked;
import dev.topn.runtime.internal.support.ShrinkingMap;
import dev.topn.runtime.spi.RankingDefinition;
import dev.topn.runtime.spi.TopNSpec;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board's feeds by key, so that a write visits only those of its own group. */
public final class TopFeeds {
  /** Each list is immutable. */
  private final ShrinkingMap<@Nullable Object, List<TopFeed>> feedsByKey = new ShrinkingMap<>();

  /** Lets a write skip the lock. */
  private volatile boolean isEmpty = true;

  public List<TopFeed> find(@Nullable Object key) {
    return isEmpty ? List.of() : getFeeds(key);
  }

  private synchronized List<TopFeed> getFeeds(@Nullable Object key) {
    return Objects.requireNonNullElse(feedsByKey.get(key), List.of());
  }

  /**
   * Returns a publisher of a group's top n. {@code readTop} takes the board's lock, so its first
   * result includes any write that began before the subscription was added.
   */
  public <T> Flow.Publisher<List<Ranked<T>>> createPublisher(
      @Nullable Object key,
      TopNSpec spec,
      RankingDefinition<T, ?> ranking,
      Supplier<List<Ranked<T>>> readTop,
      Executor executor) {
    return subscriber -> {
      Objects.requireNonNull(subscriber, "subscriber must not be null");
      ConflatingSubscription<List<Ranked<T>>> subscription;
      synchronized (this) {
        TopFeed feed = getOrAddFeed(key, spec);
        subscription =
            new ConflatingSubscription<>(
                subscriber,
                executor,
                new TopPoller<>(feed, ranking, readTop)::pollChangedList,
                cancelled -> removeSubscription(key, feed, cancelled));
        feed.add(subscription);
      }
      subscription.schedule();
    };
  }

  private TopFeed getOrAddFeed(@Nullable Object key, TopNSpec spec) {
    List<TopFeed> feeds = getFeeds(key);
    for (TopFeed feed : feeds) {
      if (feed.getSpec().equals(spec)) {
        return feed;
      }
    }
    TopFeed added = new TopFeed(spec);
    feedsByKey.put(key, Stream.concat(feeds.stream(), Stream.of(added)).toList());
    isEmpty = false;
    return added;
  }

  private synchronized void removeSubscription(
      @Nullable Object key, TopFeed feed, ConflatingSubscription<?> subscription) {
    if (!feed.remove(subscription)) {
      return;
    }
    List<TopFeed> feeds = getFeeds(key);
    if (feeds.size() > 1) {
      feedsByKey.put(key, feeds.stream().filter(other -> !other.equals(feed)).toList());
    } else {
      feedsByKey.remove(key, feeds);
      isEmpty = feedsByKey.values().isEmpty();
    }
  }
}
