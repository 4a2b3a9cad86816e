package dev.topn.spark.internal.execution;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.sql.execution.metric.SQLMetrics;

/** The metrics of an operator, as its tasks update them. */
record TopNMetrics(
    SQLMetric inputRows,
    SQLMetric outputRows,
    SQLMetric flushes,
    SQLMetric bypassedRows,
    SQLMetric peakMemory)
    implements Serializable {

  static TopNMetrics create(SparkContext context) {
    return new TopNMetrics(
        SQLMetrics.createMetric(context, "number of input rows"),
        SQLMetrics.createMetric(context, "number of output rows"),
        SQLMetrics.createMetric(context, "number of flushes"),
        SQLMetrics.createMetric(context, "number of bypassed rows"),
        SQLMetrics.createSizeMetric(context, "peak memory", -1));
  }

  /** Returns the metrics by their keys in a plan. Only the partial phase flushes and bypasses. */
  Map<String, SQLMetric> toMap(boolean isPartial) {
    Map<String, SQLMetric> metrics =
        new HashMap<>(
            Map.of(
                "numInputRows", inputRows, "numOutputRows", outputRows, "peakMemory", peakMemory));
    if (isPartial) {
      metrics.putAll(Map.of("numFlushes", flushes, "numBypassedRows", bypassedRows));
    }
    return metrics;
  }
}
