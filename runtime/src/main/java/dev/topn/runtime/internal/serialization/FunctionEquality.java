package dev.topn.runtime.internal.serialization;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.invoke.SerializedLambda;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares functions. A lambda is deserialized as an object of another class, so it is identified
 * by its serialized form: the method that it calls, and what it captured.
 */
public final class FunctionEquality {
  private FunctionEquality() {}

  public static boolean areEqual(@Nullable Object a, @Nullable Object b) {
    if (Objects.deepEquals(a, b)) {
      return true;
    }
    if (a == null || b == null) {
      return false;
    }
    SerializedForm first = SerializedForm.of(a);
    SerializedForm second = SerializedForm.of(b);
    if (first.lambda == null || second.lambda == null) {
      return first.bytes != null && Arrays.equals(first.bytes, second.bytes);
    }
    Object[] firstIdentity = getIdentity(first.lambda);
    Object[] secondIdentity = getIdentity(second.lambda);
    return firstIdentity.length == secondIdentity.length
        && IntStream.range(0, firstIdentity.length)
            .allMatch(index -> areEqual(firstIdentity[index], secondIdentity[index]));
  }

  /** Leaves out the lambda's types, which javac's code for reading one back may change. */
  private static Object[] getIdentity(SerializedLambda lambda) {
    return Stream.concat(
            Stream.of(describe(lambda) + lambda.getImplMethodSignature()),
            IntStream.range(0, lambda.getCapturedArgCount()).mapToObj(lambda::getCapturedArg))
        .toArray();
  }

  /** Names a function, for messages. */
  public static String describe(Object function) {
    SerializedLambda lambda = SerializedForm.of(function).lambda;
    return lambda == null ? function.getClass().getName() : describe(lambda);
  }

  private static String describe(SerializedLambda lambda) {
    return lambda.getImplClass().replace('/', '.') + "::" + lambda.getImplMethodName();
  }

  /**
   * What serialization makes of an object: a lambda's description, or else its bytes if it has any.
   */
  private static final class SerializedForm {
    @Nullable SerializedLambda lambda;
    byte @Nullable [] bytes;
    private boolean isPastRoot;

    static SerializedForm of(Object value) {
      SerializedForm form = new SerializedForm();
      ByteArrayOutputStream written = new ByteArrayOutputStream();
      try (ObjectOutputStream out = form.new Output(written)) {
        out.writeObject(value);
      } catch (IOException _) {
        return form;
      }
      form.bytes = written.toByteArray();
      return form;
    }

    private final class Output extends ObjectOutputStream {
      Output(OutputStream out) throws IOException {
        super(out);
        enableReplaceObject(true);
      }

      @Override
      protected @Nullable Object replaceObject(Object object) {
        if (!isPastRoot && object instanceof SerializedLambda root) {
          lambda = root;
          return null;
        }
        isPastRoot = true;
        return object instanceof SerializedLambda nested ? getIdentity(nested) : object;
      }
    }
  }
}
