package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.runtime.Ranked;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.bean.override.convention.TestBean;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@Timeout(120)
class GameApplicationTest {
  private static final int PLAYER_COUNT = 20;
  private static final int CLIENT_COUNT = 40;
  private static final JsonMapper JSON = JsonMapper.shared();

  private final HttpClient http = HttpClient.newHttpClient();

  @LocalServerPort int port;

  @TestBean Clock clock;

  static Clock clock() {
    return Clock.fixed(Instant.parse("2027-01-08T12:00:00Z"), ZoneOffset.UTC);
  }

  @Test
  void concurrentPosts_loseNoPointAndReachLateSubscriber() throws Exception {
    List<Future<?>> clients = new ArrayList<>();
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      IntStream.range(0, CLIENT_COUNT)
          .forEach(_ -> clients.add(threads.submit(this::postForEachPlayer)));
      // The subscriber connects once points have arrived, while other clients still post.
      clients.getFirst().get();
      try (Stream<String> events =
          http.send(createRequest("/boards/all-time/top").build(), BodyHandlers.ofLines()).body()) {
        clients.add(threads.submit(this::postForEachPlayer));
        for (Future<?> client : clients) {
          client.get();
        }

        List<Ranked<Score>> expected = computeExpected("all-time").subList(0, 10);
        assertThat(
                events
                    .filter(line -> line.startsWith("data:"))
                    .map(line ->
                        JSON.readValue(
                            line.substring("data:".length()),
                            new TypeReference<List<Ranked<Score>>>() {}))
                    .anyMatch(expected::equals))
            .isTrue();
      }
    }

    for (String period : List.of("all-time", "2027-01-08")) {
      assertThat(
              JSON.readValue(
                  get("/boards/" + period + "?limit=50").body(), LeaderboardController.Page.class))
          .isEqualTo(new LeaderboardController.Page(PLAYER_COUNT, computeExpected(period)));
    }
    assertThat(JSON.readTree(get("/boards/all-time/players/p18").body()).get("rank").asInt())
        .isEqualTo(3);
  }

  @Test
  void get_unknownPlayerOrNegativeOffset_isClientError() throws Exception {
    assertThat(get("/boards/all-time/players/unknown").statusCode()).isEqualTo(404);
    assertThat(get("/boards/all-time?offset=-1").statusCode()).isEqualTo(400);
  }

  /** Player {@code pN} gets N points. */
  private Void postForEachPlayer() throws Exception {
    for (int player = 1; player <= PLAYER_COUNT; player++) {
      HttpRequest request =
          createRequest("/players/p%1$s/points?amount=%1$s".formatted(player))
              .POST(HttpRequest.BodyPublishers.noBody())
              .build();
      assertThat(http.send(request, BodyHandlers.discarding()).statusCode()).isEqualTo(200);
    }
    return null;
  }

  private static List<Ranked<Score>> computeExpected(String period) {
    return IntStream.rangeClosed(1, PLAYER_COUNT)
        .mapToObj(rank -> {
          int player = PLAYER_COUNT + 1 - rank;
          return new Ranked<>(
              new Score(period, "p" + player, player * (CLIENT_COUNT + 1L)), rank, rank, rank);
        })
        .toList();
  }

  private HttpResponse<String> get(String path) throws Exception {
    return http.send(createRequest(path).build(), BodyHandlers.ofString());
  }

  private HttpRequest.Builder createRequest(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
  }
}
