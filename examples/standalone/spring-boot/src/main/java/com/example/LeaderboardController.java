package com.example;

import dev.topn.runtime.Leaderboard;
import dev.topn.runtime.Ranked;
import dev.topn.runtime.Ties;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.Flow;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LeaderboardController {
  private static final String ALL_TIME = "all-time";
  private static final int RETAINED_DAYS = 7;
  private static final int MAX_PAGE_SIZE = 100;

  record Page(int total, List<Ranked<Score>> rows) {}

  private final Leaderboard<Score, String, Score.Id> board =
      ScoreTopN.highest().leaderboard(Score::toId);
  private final Clock clock;

  LeaderboardController(Clock clock) {
    this.clock = clock;
  }

  @PostMapping("/players/{player}/points")
  Score addPoints(@PathVariable String player, @RequestParam int amount) {
    board.mergeRow(new Score(LocalDate.now(clock).toString(), player, amount), Score::plus);
    return board.mergeRow(new Score(ALL_TIME, player, amount), Score::plus);
  }

  @GetMapping("/boards/{period}")
  Page getPage(
      @PathVariable String period,
      @RequestParam(defaultValue = "0") int offset,
      @RequestParam(defaultValue = "10") int limit) {
    return board.readAtomically(() ->
        new Page(board.size(period), board.page(period, offset, Math.min(limit, MAX_PAGE_SIZE))));
  }

  @GetMapping("/boards/{period}/players/{player}")
  ResponseEntity<Ranked<Score>> getRank(@PathVariable String period, @PathVariable String player) {
    return ResponseEntity.of(board.rankOf(new Score.Id(period, player)));
  }

  /** Spring requests one list at a time, so a slow client skips to the latest. */
  @GetMapping(path = "/boards/{period}/top", produces = MediaType.TEXT_EVENT_STREAM_VALUE)
  Flow.Publisher<List<Ranked<Score>>> streamTopTen(@PathVariable String period) {
    return board.publishTop(period, 10, Ties.FIRST, Thread::startVirtualThread);
  }

  @Scheduled(cron = "@daily", zone = "UTC")
  void removeExpiredDays() {
    LocalDate firstRetained = LocalDate.now(clock).minusDays(RETAINED_DAYS);
    board.keys().stream()
        .filter(
            period -> !period.equals(ALL_TIME) && LocalDate.parse(period).isBefore(firstRetained))
        .forEach(board::removeGroup);
  }

  /** The board rejects a negative offset or limit. */
  @ExceptionHandler(produces = MediaType.TEXT_PLAIN_VALUE)
  @ResponseStatus(HttpStatus.BAD_REQUEST)
  String describeError(IllegalArgumentException error) {
    return error.getMessage();
  }
}
