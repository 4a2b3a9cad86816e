package dev.topn.runtime;

import com.esotericsoftware.kryo.Kryo;
import dev.topn.runtime.internal.results.KryoRecordSerializer;
import dev.topn.runtime.internal.results.ListSerializer;
import dev.topn.runtime.internal.results.MapSerializer;
import dev.topn.runtime.kernel.AccumulatorSerializer;
import dev.topn.runtime.kernel.LeaderboardSerializer;

/** Configures Kryo 4 or 5 for TopN's types. Only this class needs Kryo on the class path. */
public final class TopNKryo {
  private TopNKryo() {}

  /**
   * Registers accumulators, leaderboards, results, {@link Ranked}, {@link Group} and {@link
   * Leaderboard.Change}, and lets Kryo 4 serialize records. Call it on the writer and the reader,
   * at the same point among your own registrations: it takes the next seven ids, in an order that
   * later releases keep. Register your row and key classes after it.
   */
  public static void registerClasses(Kryo kryo) {
    KryoRecordSerializer.addIfMissing(kryo);
    AccumulatorSerializer.register(kryo);
    LeaderboardSerializer.register(kryo);
    MapSerializer.register(kryo);
    ListSerializer.register(kryo);
    kryo.register(Ranked.class);
    kryo.register(Group.class);
    kryo.register(Leaderboard.Change.class);
  }
}
