package library;

import dev.topn.annotations.OrderBy;

/** Its repeated annotations are read from a class file. */
public interface Rated {
  @OrderBy(name = "loved")
  @OrderBy(name = "loathed", reversed = true)
  int stars();
}
