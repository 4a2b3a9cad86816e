package autovalue;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import com.google.auto.value.AutoValue;

@AutoValue
public abstract class Sale {
  @GroupBy(1)
  public abstract String shop();

  @GroupBy(2)
  public abstract int year();

  @OrderBy
  public abstract long total();
}
