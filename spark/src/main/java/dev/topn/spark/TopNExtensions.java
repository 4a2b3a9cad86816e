package dev.topn.spark;

import dev.topn.spark.internal.execution.TopNSettings;
import dev.topn.spark.internal.planning.SqlTopNStrategy;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import scala.runtime.BoxedUnit;

/**
 * Speeds up top-N queries in unchanged SQL and DataFrame code. Enable it with {@code
 * spark.sql.extensions=dev.topn.spark.TopNExtensions}.
 *
 * <p>It adds an operator that removes rows which cannot be in the result, before Spark sorts or
 * shuffles them. Spark's own operators finish the query, with Spark's semantics.
 */
public final class TopNExtensions implements SparkSessionExtensionsProvider {
  /** A session setting. If it is {@code false}, later queries are planned without the extension. */
  public static final String ENABLED = TopNSettings.ENABLED;

  /** Spark calls this. */
  public TopNExtensions() {}

  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    extensions.injectPlannerStrategy(SqlTopNStrategy::new);
    return BoxedUnit.UNIT;
  }
}
