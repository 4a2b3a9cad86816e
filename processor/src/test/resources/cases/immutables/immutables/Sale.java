package immutables;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import org.immutables.value.Value;

@Value.Immutable
@Value.Modifiable
@Value.Style(passAnnotations = {GroupBy.class, OrderBy.class})
public abstract class Sale {
  @GroupBy(1)
  public abstract String shop();

  @GroupBy(2)
  public abstract int year();

  @OrderBy
  public abstract long total();
}
