package mistakes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Innocent(@GroupBy String key, @OrderBy int value) {}
