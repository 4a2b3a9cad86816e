package mistakes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import elsewhere.Guarded;

class Access {
  static class NoGetter {
    @OrderBy private int value; // NO_GETTER NoGetter.value
  }

  static class UnrelatedGetter {
    @GroupBy @OrderBy private String value; // NO_GETTER UnrelatedGetter.value

    java.util.Optional<Integer> getValue() { return java.util.Optional.of(value.length()); }
  }

  static class PrivateMethod {
    @OrderBy private int value() { return 0; } // HIDDEN_METHOD PrivateMethod.value
  }

  private record Secret(@OrderBy int value) {} // HIDDEN_TYPE Access.Secret

  private enum SecretKey {}

  record ByASecret(@GroupBy SecretKey key, @OrderBy int value) {} // HIDDEN_TYPE ByASecret.key

  static class Inheriting extends Guarded { // HIDDEN_METHOD Guarded.getOwner
    @OrderBy int value;
  }

  static class NotOverriding extends elsewhere.Local { // HIDDEN_METHOD Local.owner
    @OrderBy int value;

    public String owner() { return ""; }
  }

  static class Throwing {
    @OrderBy private int value; // CHECKED_EXCEPTION Throwing.value

    int getValue() throws java.io.IOException { return value; }
  }
}
