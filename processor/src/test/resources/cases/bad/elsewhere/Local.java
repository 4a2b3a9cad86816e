package elsewhere;

import dev.topn.annotations.GroupBy;

public abstract class Local {
  @GroupBy
  String owner() {
    return "";
  }
}
