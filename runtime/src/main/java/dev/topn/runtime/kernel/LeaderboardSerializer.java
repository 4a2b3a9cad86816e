package dev.topn.runtime.kernel;

import com.esotericsoftware.kryo.Kryo;
import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.internal.serialization.KryoStateSerializer;
import dev.topn.runtime.internal.serialization.RestorableState;
import org.jspecify.annotations.Nullable;

/** Takes a leaderboard through Kryo. */
public final class LeaderboardSerializer<T, K extends @Nullable Object>
    extends KryoStateSerializer<T, K, Leaderboard<T, K, ?>> {
  public LeaderboardSerializer(Kryo kryo) {
    super(kryo);
  }

  /** Registers the class that this serializes, which is not public. */
  public static void register(Kryo kryo) {
    kryo.register(StoredLeaderboard.class);
  }

  @Override
  protected RestorableState<T, K, ?> createEmpty() {
    return new StoredLeaderboard<>();
  }
}
