package mistakes;

import dev.topn.annotations.OrderBy;

class Names {
  record Spaced(@OrderBy(name = "most recent") int at) {} // BAD_NAME Spaced.at

  record Escaping(@OrderBy(name = "x() {} */ \"\n") int at) {} // BAD_NAME Escaping.at

  record Cased(
      @OrderBy(name = "Latest") int first,
      @OrderBy(name = "latest") int second) {} // NAME_CLASH Cased.second

  record Twice(@OrderBy(1) @OrderBy(2) int value) {} // TWICE_IN_RANKING Twice.value

  record Unnumbered(
      @OrderBy int other,
      @OrderBy(name = "x") int first, // UNNUMBERED Names.Unnumbered.first
      @OrderBy(name = "x") int second) {}

  record InTwo(@OrderBy @OrderBy(name = "x") Object value) {} // NOT_COMPARABLE InTwo.value
}
