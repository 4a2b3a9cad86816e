package dev.topn.spark.internal.decoder;

import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.TreeNodes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.catalyst.expressions.objects.StaticInvoke;
import org.apache.spark.sql.catalyst.expressions.objects.UnresolvedCatalystToExternalMap;
import org.apache.spark.sql.catalyst.expressions.objects.UnresolvedMapObjects;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.ObjectType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;

/**
 * Decodes Spark's strings, which may hold any bytes, so that unequal ones stay unequal. Spark's own
 * decoding replaces every malformed sequence with U+FFFD.
 */
public final class Utf8Strings {
  private static final DataType JAVA_STRING = new ObjectType(String.class);
  private static final char REPLACEMENT_CHARACTER = 0xFFFD;

  private Utf8Strings() {}

  /** Makes a deserializer, resolved or not, call {@link #decode} for each string. */
  static Expression replaceDecoding(Expression deserializer) {
    return switch (TreeNodes.mapChildren(deserializer, Utf8Strings::replaceDecoding)) {
      case Invoke call
          when call.functionName().equals("toString") && call.dataType().equals(JAVA_STRING) ->
          createDecodeCall(call.targetObject());
      case UnresolvedMapObjects array ->
          new UnresolvedMapObjects(
              array.function().andThen(Utf8Strings::replaceDecoding),
              array.child(),
              array.customCollectionCls());
      case UnresolvedCatalystToExternalMap map ->
          new UnresolvedCatalystToExternalMap(
              map.child(),
              map.keyFunction().andThen(Utf8Strings::replaceDecoding),
              map.valueFunction().andThen(Utf8Strings::replaceDecoding),
              map.collClass());
      case Expression other -> other;
    };
  }

  private static Expression createDecodeCall(Expression string) {
    boolean propagatesNull = true;
    boolean returnsNull = false;
    boolean isDeterministic = true;
    return new StaticInvoke(
        Utf8Strings.class,
        JAVA_STRING,
        "decode",
        toSeq(List.of(string)),
        toSeq(List.of()),
        propagatesNull,
        returnsNull,
        isDeterministic,
        Option.empty());
  }

  /** Maps each malformed byte to an unpaired surrogate, which valid UTF-8 never decodes to. */
  public static String decode(UTF8String string) {
    String text = string.toString();
    if (text.indexOf(REPLACEMENT_CHARACTER) < 0) {
      return text;
    }
    ByteBuffer bytes = string.getByteBuffer();
    CharBuffer chars = CharBuffer.allocate(bytes.remaining());
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    while (decoder.decode(bytes, chars, /* endOfInput= */ true).isError()) {
      chars.put((char) (Character.MIN_LOW_SURROGATE + Byte.toUnsignedInt(bytes.get())));
    }
    return chars.flip().toString();
  }
}
