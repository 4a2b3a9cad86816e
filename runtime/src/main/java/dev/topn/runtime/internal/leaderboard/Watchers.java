package dev.topn.runtime.internal.leaderboard;

import dev.topn.runtime.Leaderboard.Change;
import dev.topn.runtime.internal.notification.Changes;
import dev.topn.runtime.internal.notification.TopFeed;
import dev.topn.runtime.internal.notification.TopFeeds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A board's listeners and subscribers, and what the call in progress has to report to them. */
@SuppressWarnings("ReferenceEquality")
final class Watchers<T, K extends @Nullable Object> {
  private static final ChangeRecorder NO_WATCHERS = (_, _) -> {};

  /** Holds what each watcher saw of a group before a row changed. */
  interface ChangeRecorder {
    /** Takes the row's entry, or {@link EntryTable#NONE} if it has left the group. */
    void record(@Nullable Object oldRow, int entry);
  }

  private final class Listener {
    final TopWindow window;
    final Consumer<Change<T, K>> consumer;
    volatile boolean isClosed;

    Listener(TopWindow window, Consumer<Change<T, K>> consumer) {
      this.window = window;
      this.consumer = consumer;
    }
  }

  /** Both parts are compared by identity. */
  private record WatchedGroup<L>(L listener, OrderStatisticTree<?> tree) {}

  final TopFeeds feeds = new TopFeeds();
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();

  /** These three are of the call in progress, which may yet be undone. */
  private Map<WatchedGroup<Listener>, List<Change<T, K>>> steps = new LinkedHashMap<>();

  /** The rows that were put after the first step, and so might have left and returned. */
  private List<T> rowsPut = new ArrayList<>();

  private Set<TopFeed> changedFeeds = new HashSet<>();

  /** Adds a listener, and returns what removes it. */
  Runnable addListener(TopWindow window, Consumer<Change<T, K>> consumer) {
    Listener listener = new Listener(window, consumer);
    listeners.add(listener);
    return () -> {
      listener.isClosed = true;
      listeners.remove(listener);
    };
  }

  @SuppressWarnings("unchecked") // The row is one of this board's.
  ChangeRecorder beginChange(OrderStatisticTree<T> tree, int entry) {
    List<TopFeed> groupFeeds = feeds.find(tree.key);
    if (listeners.isEmpty() && groupFeeds.isEmpty()) {
      return NO_WATCHERS;
    }
    List<Listener> present = List.copyOf(listeners);
    int position = getPosition(tree, entry);
    List<TopWindow.Snapshot> before = new ArrayList<>();
    present.forEach(listener -> before.add(listener.window.takeSnapshot(tree, position)));
    groupFeeds.forEach(feed -> before.add(getWindow(feed).takeSnapshot(tree, position)));
    return (oldRow, newEntry) -> {
      int newPosition = getPosition(tree, newEntry);
      T newRow = newEntry == EntryTable.NONE ? null : tree.entries.getRow(newEntry);
      Iterator<TopWindow.Snapshot> snapshots = before.iterator();
      for (Listener listener : present) {
        addStep(
            listener,
            tree,
            listener.window.computeChange(snapshots.next(), (T) oldRow, tree, newPosition));
      }
      if (newRow != null && !steps.isEmpty()) {
        rowsPut.add(newRow);
      }
      for (TopFeed feed : groupFeeds) {
        if (getWindow(feed).takeSnapshot(tree, newPosition).hasChangedSince(snapshots.next())) {
          changedFeeds.add(feed);
          if (newRow == oldRow) {
            feed.recordSameInstancePut();
          }
        }
      }
    };
  }

  /** Runs a change to many rows or their ties, in time that follows the watched rows. */
  void reportDifference(OrderStatisticTree<T> tree, Runnable change) {
    List<Listener> present = List.copyOf(listeners);
    List<List<T>> before = new ArrayList<>();
    present.forEach(listener -> before.add(listener.window.getTopRows(tree)));
    change.run();
    for (int index = 0; index < present.size(); index++) {
      Listener listener = present.get(index);
      addStep(listener, tree, listener.window.computeDifference(before.get(index), tree));
    }
    changedFeeds.addAll(feeds.find(tree.key));
  }

  private static TopWindow getWindow(TopFeed feed) {
    return new TopWindow(feed.getSpec().n(), feed.getSpec().ties());
  }

  private int getPosition(OrderStatisticTree<T> tree, int entry) {
    return entry == EntryTable.NONE
        ? TopWindow.ABSENT
        : Cursor.of(tree.entries, entry).getPosition();
  }

  private void addStep(Listener listener, OrderStatisticTree<T> tree, @Nullable Change<T, K> step) {
    if (step != null) {
      steps.computeIfAbsent(new WatchedGroup<>(listener, tree), _ -> new ArrayList<>()).add(step);
    }
  }

  /** Returns the notifications of the call that has succeeded: one for each listener and group. */
  List<Runnable> drainNotifications() {
    if (steps.isEmpty()) {
      return List.of();
    }
    Set<T> wasPut = Changes.createIdentitySet();
    wasPut.addAll(rowsPut);
    List<Runnable> notifications = new ArrayList<>();
    steps.forEach((group, changes) -> {
      Change<T, K> change =
          changes.size() == 1 ? changes.getFirst() : Changes.combine(changes, wasPut::contains);
      if (change != null) {
        notifications.add(() -> {
          if (!group.listener().isClosed) {
            group.listener().consumer.accept(change);
          }
        });
      }
    });
    discard();
    return List.copyOf(notifications);
  }

  /** Returns the feeds whose lists may have changed. One that has not emits nothing. */
  List<TopFeed> drainChangedFeeds() {
    if (changedFeeds.isEmpty()) {
      return List.of();
    }
    List<TopFeed> changed = List.copyOf(changedFeeds);
    changedFeeds = new HashSet<>();
    return changed;
  }

  void discard() {
    steps = new LinkedHashMap<>();
    rowsPut = new ArrayList<>();
  }
}
