package oddnames;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

record Top$Level(@GroupBy Top$Level parent, @OrderBy int value) {}
