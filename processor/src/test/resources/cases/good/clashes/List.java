package clashes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record List(@GroupBy Key key, @GroupBy Map map, @GroupBy Ties ties, @OrderBy Ranking ranking) {}
