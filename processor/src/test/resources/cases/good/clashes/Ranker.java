package clashes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Ranker(@GroupBy Key key, @OrderBy int value) {}
