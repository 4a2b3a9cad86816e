package com.example

import dev.topn.annotations.GroupBy
import dev.topn.annotations.OrderBy

data class Film(
  @GroupBy(1) val genre: String,
  @GroupBy(2) val isSilent: Boolean,
  val title: String,
  @OrderBy val stars: Int?,
  @OrderBy(name = "newest") @OrderBy(name = "oldest", reversed = true) val year: Int,
)

fun main() {
  val films =
    listOf(
      Film("noir", false, "Laura", 5, 1944),
      Film("noir", false, "Chinatown", null, 1974),
    )
  println(FilmTopN.maxBy(films, Film::title))
  println(FilmTopN.byNewest().groupedBy { it.genre }.best(films).mapValues { it.value.title })
}
