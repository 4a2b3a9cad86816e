package mistakes;

import dev.topn.annotations.OrderBy;
import java.util.Comparator;

class Orders {
  record Plain(@OrderBy Object value) {} // NOT_COMPARABLE Plain.value

  record Unbounded<V>(@OrderBy V value) {} // NOT_COMPARABLE Unbounded.value

  record Array(@OrderBy int[] value) {} // NOT_COMPARABLE Array.value

  interface ComparableToStrings extends Comparable<String> {}

  record Other(@OrderBy ComparableToStrings value) {} // NOT_COMPARABLE Other.value

  static class OfStrings implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
      return 0;
    }
  }

  static class OfNumbers<N extends Number> implements Comparator<N> {
    @Override
    public int compare(N a, N b) {
      return 0;
    }
  }

  static class NeedsArgument extends OfStrings {
    NeedsArgument(int unused) {}
  }

  static class PrivateConstructor extends OfStrings {
    private PrivateConstructor() {}
  }

  static class Throwing extends OfStrings {
    Throwing() throws Exception {}
  }

  abstract static class Abstract extends OfStrings {}

  class Inner extends OfStrings {}

  private static class Secret extends OfStrings {}

  static class Comparators {
    @OrderBy(value = 1, using = OfStrings.class) int wrongType; // WRONG_COMPARATOR Comparators.wrongType
    @OrderBy(value = 2, using = OfNumbers.class) String wrongBound; // WRONG_COMPARATOR Comparators.wrongBound
    @OrderBy(value = 3, using = String.class) String notOne; // WRONG_COMPARATOR Comparators.notOne
    @OrderBy(value = 4, using = NeedsArgument.class) String a; // UNUSABLE_COMPARATOR Comparators.a
    @OrderBy(value = 5, using = PrivateConstructor.class) String b; // UNUSABLE_COMPARATOR Comparators.b
    @OrderBy(value = 6, using = Throwing.class) String c; // UNUSABLE_COMPARATOR Comparators.c
    @OrderBy(value = 7, using = Abstract.class) String d; // UNUSABLE_COMPARATOR Comparators.d
    @OrderBy(value = 8, using = Inner.class) String e; // UNUSABLE_COMPARATOR Comparators.e
    @OrderBy(value = 9, using = Secret.class) String f; // HIDDEN_TYPE Comparators.f
  }
}
