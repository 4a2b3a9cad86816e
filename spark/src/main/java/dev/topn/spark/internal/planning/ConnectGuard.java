package dev.topn.spark.internal.planning;

import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Rejects Spark Connect, whose client has no planner. This class uses nothing that the client
 * lacks.
 */
public final class ConnectGuard {
  private ConnectGuard() {}

  public static void requireClassic(@Nullable Object sessionOrDataset) {
    if (sessionOrDataset != null
        && sessionOrDataset.getClass().getName().startsWith("org.apache.spark.sql.connect.")) {
      throw new UnsupportedOperationException(
          "TopN does not run over Spark Connect, since it builds its plan on the driver. Use a classic session, as spark-submit gives.");
    }
  }

  public static void requireClassicActiveSession() {
    if (SparkSession.getActiveSession().isDefined()) {
      requireClassic(SparkSession.getActiveSession().get());
    }
  }
}
