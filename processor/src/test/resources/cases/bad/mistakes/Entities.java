package mistakes;

import dev.topn.annotations.GroupBy;
import jakarta.persistence.*;

class Entities {
  @Entity
  static class OpenField {
    @dev.topn.annotations.OrderBy protected int total; // ENTITY_WITHOUT_GETTER OpenField.total
  }

  @Entity
  static class Sealed {
    @dev.topn.annotations.OrderBy public final int total() { return 0; } // FINAL_IN_ENTITY Sealed.total
  }

  static class WrongImport { // OTHER_ORDER_BY Entities.WrongImport
    @GroupBy String region;
    @OrderBy int total;
  }
}
