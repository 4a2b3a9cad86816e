package dev.topn.spark;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ranking;
import dev.topn.runtime.Ties;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** Runs only where Spark Connect's client is the one Spark on the class path. */
public class ConnectCheck {
  public record Event(@GroupBy long key, @OrderBy long value) {}

  @Test
  void calls_connectSession_throw() throws Exception {
    try (ServerSocket unusedSocket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      SparkSession spark =
          SparkSession.builder()
              .remote("sc://127.0.0.1:" + unusedSocket.getLocalPort())
              .getOrCreate();
      Dataset<Row> rows = spark.range(1).toDF();
      Ranking<Event, Long> ranking = ConnectCheck_EventTopN.highest();
      Encoder<Event> encoder = Encoders.kryo(Event.class);

      for (Runnable call :
          List.<Runnable>of(
              () -> SparkTopN.select(rows, Event.class, ranking, 1),
              () -> SparkTopN.rank(rows, Event.class, ranking, 1),
              () -> SparkTopN.column(ranking, 1, Ties.FIRST, encoder),
              () -> SparkTopN.aggregator(ranking, 1, encoder))) {
        assertThatThrownBy(call::run)
            .hasMessageStartingWith("TopN does not run over Spark Connect");
      }
    }
  }
}
