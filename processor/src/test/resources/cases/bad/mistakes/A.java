package mistakes;

import dev.topn.annotations.OrderBy;

class A {
  record Row(@OrderBy int value) {}

  record Taken(@OrderBy int value) {} // NAME_TAKEN A.Taken
}
