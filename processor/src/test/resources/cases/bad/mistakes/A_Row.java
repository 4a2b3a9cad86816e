package mistakes;

import dev.topn.annotations.OrderBy;

record A_Row(@OrderBy int value) {} // NAME_COLLISION A_Row
