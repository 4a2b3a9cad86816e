package dev.topn.runtime.internal.notification;

import dev.topn.runtime.spi.TopNSpec;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The subscriptions to one group's top n. They share the test of whether a write affects it. */
public final class TopFeed {
  private final TopNSpec spec;
  private final Set<ConflatingSubscription<?>> subscriptions = new LinkedHashSet<>();
  private final AtomicLong sameInstancePutCount = new AtomicLong();

  TopFeed(TopNSpec spec) {
    this.spec = spec;
  }

  public TopNSpec getSpec() {
    return spec;
  }

  /** Records a put that may have changed a row in the list, and that no comparison can detect. */
  public void recordSameInstancePut() {
    sameInstancePutCount.incrementAndGet();
  }

  long getSameInstancePutCount() {
    return sameInstancePutCount.get();
  }

  synchronized void add(ConflatingSubscription<?> subscription) {
    subscriptions.add(subscription);
  }

  /** Returns whether no subscription is left. */
  synchronized boolean remove(ConflatingSubscription<?> subscription) {
    return subscriptions.remove(subscription) && subscriptions.isEmpty();
  }

  /** Calls the subscriptions' executors, so the board's lock must not be held. */
  public void signalChange() {
    List<ConflatingSubscription<?>> present;
    synchronized (this) {
      present = List.copyOf(subscriptions);
    }
    present.forEach(ConflatingSubscription::signalChange);
  }
}
