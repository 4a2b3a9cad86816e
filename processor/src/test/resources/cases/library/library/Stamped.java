package library;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

/** A superclass that comes compiled. */
public abstract class Stamped<K> {
  @GroupBy private final K owner;

  @OrderBy(1)
  private final long stamp;

  protected Stamped(K owner, long stamp) {
    this.owner = owner;
    this.stamp = stamp;
  }

  public K getOwner() {
    return owner;
  }

  public long getStamp() {
    return stamp;
  }
}
