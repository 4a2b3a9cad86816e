package elsewhere;

import dev.topn.annotations.GroupBy;

public abstract class Guarded {
  @GroupBy
  protected String getOwner() {
    return "";
  }
}
