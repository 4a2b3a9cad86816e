package dev.topn.spark.internal.execution;

import static dev.topn.spark.internal.ScalaCollections.toList;

import java.io.Serializable;
import java.util.Locale;
import org.apache.spark.SparkContext;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.status.api.v1.ExecutorSummary;

/** The session settings that the operators read. */
public final class TopNSettings {
  public static final String TASK_MEMORY = "spark.topn.taskMemory";
  public static final String ENABLED = "spark.topn.enabled";

  private TopNSettings() {}

  public static boolean isExtensionEnabled(SQLConf conf) {
    String setting = conf.getConfString(ENABLED, "true");
    return switch (setting.strip().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default ->
          throw new IllegalArgumentException(
              "%s must be true or false, but is %s".formatted(ENABLED, setting));
    };
  }

  /** Reads the setting on the driver. The result, called on an executor, gives a task's limit. */
  static MemoryLimit getMemoryLimit(SQLConf conf, SparkContext context) {
    String setting = conf.getConfString(TASK_MEMORY, "0");
    try {
      return new MemoryLimit(JavaUtils.byteStringAsBytes(setting), countTaskSlots(context));
    } catch (IllegalArgumentException malformed) {
      throw new IllegalArgumentException(
          "%s must be a size such as 256m, but is %s".formatted(TASK_MEMORY, setting), malformed);
    }
  }

  /** The registered executors know their cores even where the cluster manager has chosen them. */
  private static int countTaskSlots(SparkContext context) {
    return toList(context.statusStore().executorList(/* activeOnly= */ true)).stream()
        .mapToInt(ExecutorSummary::maxTasks)
        .filter(taskCount -> taskCount > 0)
        .max()
        .orElseGet(() -> context.conf().getInt("spark.executor.cores", 1));
  }

  /** A task's limit. Zero bytes mean an eighth of the heap, divided among an executor's tasks. */
  record MemoryLimit(long configuredBytes, int taskSlots) implements Serializable {
    long getBytes() {
      return configuredBytes > 0
          ? configuredBytes
          : Runtime.getRuntime().maxMemory() / 8 / taskSlots;
    }
  }
}
