package dev.topn.benchmarks.board;

import com.google.common.collect.BoundType;
import com.google.common.collect.TreeMultiset;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.Flow;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.WriteBuffer;
import org.h2.mvstore.type.BasicDataType;

/**
 * A way to keep a leaderboard. Each peer pairs a {@code HashMap} of ids with a sorted collection,
 * under a lock.
 */
public enum Kind {
  TOPN,
  TREE_SET,
  TREE_MULTISET,
  MV_MAP;

  BoardImplementation create() {
    return switch (this) {
      case TOPN -> new TopNBoard();
      case TREE_SET -> new OverTreeSets();
      case TREE_MULTISET -> new OverTreeMultiset();
      case MV_MAP -> new OverMvMap();
    };
  }

  private static final class TopNBoard implements BoardImplementation {
    private final Leaderboard<Score, Integer, Object> board =
        ScoreTopN.highest().leaderboard(Score::id);

    @Override
    public void put(Score score) {
      board.put(score);
    }

    @Override
    public long rankOf(Object id) {
      return board.rankOf(id).orElseThrow().rowNumber();
    }

    @Override
    public long mergeRow(Score score) {
      return board.mergeRow(score, Score::plus).points();
    }

    @Override
    public void putAll(List<Score> scores) {
      board.putAll(scores);
    }

    @Override
    public void subscribe(int group) {
      board.publishTop(group, 10, Ties.FIRST, Runnable::run).subscribe(new DiscardingSubscriber());
    }

    @Override
    public long getRange(long maxPoints, long minPoints, int limit) {
      return sumPoints(
          board.getRange(new Score(0, "", maxPoints, 0), new Score(0, "", minPoints, 0), 0, limit));
    }

    @Override
    public long page(int offset, int limit) {
      return sumPoints(board.page(0, offset, limit));
    }

    private static long sumPoints(List<Ranked<Score>> rows) {
      long sum = 0;
      for (Ranked<Score> ranked : rows) {
        sum += ranked.row().points();
      }
      return sum;
    }
  }

  private abstract static class Peer implements BoardImplementation {
    final Map<Object, Score> byId = new HashMap<>();

    abstract void add(Score score);

    abstract void remove(Score score);

    @Override
    public final synchronized void put(Score score) {
      Score old = byId.put(score.id(), score);
      if (old != null) {
        remove(old);
      }
      add(score);
    }

    @Override
    public final synchronized long mergeRow(Score score) {
      Score merged =
          byId.merge(
              score.id(),
              score,
              (current, added) -> {
                remove(current);
                return current.plus(added);
              });
      add(merged);
      return merged.points();
    }

    static long sumPoints(Iterator<Score> scores, long minPoints, int limit) {
      long sum = 0;
      for (int remaining = limit; remaining > 0 && scores.hasNext(); remaining--) {
        long points = scores.next().points();
        if (points < minPoints) {
          break;
        }
        sum += points;
      }
      return sum;
    }
  }

  private static final class DiscardingSubscriber implements Flow.Subscriber<Object> {
    @Override
    public void onSubscribe(Flow.Subscription subscription) {
      subscription.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(Object top) {}

    @Override
    public void onError(Throwable failure) {
      throw new IllegalStateException(failure);
    }

    @Override
    public void onComplete() {}
  }

  private static final class OverTreeSets extends Peer {
    private final Map<Integer, TreeSet<Score>> groups = new HashMap<>();

    @Override
    void add(Score score) {
      groups.computeIfAbsent(score.group(), group -> new TreeSet<>(Score::bestFirst)).add(score);
    }

    @Override
    void remove(Score score) {
      Objects.requireNonNull(groups.get(score.group())).remove(score);
    }

    @Override
    public synchronized long getRange(long maxPoints, long minPoints, int limit) {
      TreeSet<Score> sorted = Objects.requireNonNull(groups.get(0));
      return sumPoints(
          sorted.tailSet(new Score(0, "", maxPoints, -1)).iterator(), minPoints, limit);
    }
  }

  private static final class OverTreeMultiset extends Peer {
    private final TreeMultiset<Score> sorted = TreeMultiset.create(Score::bestFirst);

    @Override
    void add(Score score) {
      sorted.add(score);
    }

    @Override
    void remove(Score score) {
      sorted.remove(score);
    }

    @Override
    public synchronized long rankOf(Object id) {
      return sorted.headMultiset(Objects.requireNonNull(byId.get(id)), BoundType.CLOSED).size();
    }
  }

  private static final class OverMvMap extends Peer {
    private final MVMap<Score, Boolean> sorted =
        MVStore.open(null)
            .openMap("scores", new MVMap.Builder<Score, Boolean>().keyType(new InMemory()));

    @Override
    void add(Score score) {
      sorted.put(score, true);
    }

    @Override
    void remove(Score score) {
      sorted.remove(score);
    }

    @Override
    public synchronized long rankOf(Object id) {
      return sorted.getKeyIndex(byId.get(id)) + 1;
    }

    @Override
    public synchronized long page(int offset, int limit) {
      return sumPoints(sorted.keyIterator(sorted.getKey(offset)), Long.MIN_VALUE, limit);
    }

    @Override
    public synchronized long getRange(long maxPoints, long minPoints, int limit) {
      return sumPoints(sorted.keyIterator(new Score(0, "", maxPoints, -1)), minPoints, limit);
    }
  }

  /** A store without a file never writes or reads a key. */
  private static final class InMemory extends BasicDataType<Score> {
    @Override
    public int compare(Score a, Score b) {
      return Score.bestFirst(a, b);
    }

    @Override
    public int getMemory(Score score) {
      return 40;
    }

    @Override
    public void write(WriteBuffer buffer, Score score) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Score read(ByteBuffer buffer) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Score[] createStorage(int size) {
      return new Score[size];
    }
  }
}
