import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Ranker(@GroupBy ties key, @OrderBy(using = Map.BySize.class) Map value) {}
