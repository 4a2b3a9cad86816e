import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Key(@GroupBy int left, @GroupBy int right, @OrderBy int value) {} // KEY_SHADOWED Key
