package dev.topn.tests.leaderboard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Flow;

/** Records what a publisher signals. */
class RecordingSubscriber<V> implements Flow.Subscriber<V> {
  private final List<V> values = Collections.synchronizedList(new ArrayList<>());
  private final long initialDemand;
  volatile Flow.Subscription subscription;
  volatile Throwable error;

  RecordingSubscriber(long initialDemand) {
    this.initialDemand = initialDemand;
  }

  static <V> RecordingSubscriber<V> subscribe(Flow.Publisher<V> publisher, long initialDemand) {
    RecordingSubscriber<V> subscriber = new RecordingSubscriber<>(initialDemand);
    publisher.subscribe(subscriber);
    return subscriber;
  }

  List<V> getValues() {
    return values;
  }

  @Override
  public void onSubscribe(Flow.Subscription subscription) {
    this.subscription = subscription;
    subscription.request(initialDemand);
  }

  @Override
  public void onNext(V value) {
    values.add(value);
  }

  @Override
  public void onError(Throwable failure) {
    error = failure;
  }

  @Override
  public void onComplete() {
    throw new AssertionError("A leaderboard's publisher must not complete");
  }
}
