package mistakes;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;

class Shapes {
  record ArrayKey(@GroupBy byte[] key, @OrderBy int value) {} // ARRAY_KEY ArrayKey.key

  record Digest(byte[] bytes) {}

  record Holder<V>(String name, V value) {}

  record ArrayInRecord(@GroupBy Digest key, @OrderBy int value) {} // ARRAY_IN_KEY ArrayInRecord.key

  record Nested(@GroupBy Holder<Digest> key, @OrderBy int value) {} // ARRAY_IN_KEY Nested.key

  record InList(@GroupBy java.util.List<int[]> key, @OrderBy int value) {} // ARRAY_IN_KEY InList.key

  record ByContent(byte[] bytes) {
    @Override public boolean equals(Object other) { return other instanceof ByContent that && java.util.Arrays.equals(bytes, that.bytes); }
    @Override public int hashCode() { return java.util.Arrays.hashCode(bytes); }
  }

  record OwnEquals(@GroupBy ByContent key, @OrderBy int value) {}

  abstract static class AbstractArrayKey {
    @GroupBy int[] key; // ARRAY_KEY AbstractArrayKey.key
  }

  static class InheritsTheMistake extends AbstractArrayKey {
    @OrderBy int value;
  }

  static class Methods {
    @GroupBy(1) void nothing() {} // VOID_METHOD Methods.nothing
    @GroupBy(2) int takes(int argument) { return argument; } // HAS_PARAMETERS Methods.takes
    @GroupBy(3) <V> V anything() { return null; } // GENERIC_METHOD Methods.anything
    @OrderBy static int shared; // STATIC_FIELD Methods.shared
  }

  enum Constants {
    @OrderBy ONE // STATIC_FIELD Constants.ONE
  }

  interface Statics {
    @OrderBy(1) static int none() { return 0; } // STATIC_PARAMETERS Statics.none
    @OrderBy(2) static int primitive(int row) { return row; } // STATIC_PARAMETERS Statics.primitive
  }

  interface DifferentRows {
    @GroupBy static int length(String row) { return 0; }
    @OrderBy static int value(Integer row) { return 0; } // STATIC_TYPES_DIFFER DifferentRows.value
  }

  interface OnlyAStaticKey { // NO_ORDER Shapes.OnlyAStaticKey
    @GroupBy static int length(String row) { return 0; }
  }

  static class Mixed {
    @GroupBy int key;
    @OrderBy static int value(Mixed row) { return 0; } // STATIC_AND_INSTANCE Mixed.value
  }
}
