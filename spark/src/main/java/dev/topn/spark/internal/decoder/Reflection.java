package dev.topn.spark.internal.decoder;

import java.lang.reflect.InvocationTargetException;

/** Accesses the members of a user's record that Spark's generated code cannot name. */
public final class Reflection {
  /** A reflective access. */
  public interface Call<R> {
    R call() throws ReflectiveOperationException;
  }

  private Reflection() {}

  /** An unchecked exception from the user's code propagates unchanged. */
  public static <R> R invoke(Call<R> call) {
    try {
      return call.call();
    } catch (ReflectiveOperationException failure) {
      if (failure instanceof InvocationTargetException
          && failure.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw new IllegalStateException("Cannot access a member of a record", failure);
    }
  }
}
