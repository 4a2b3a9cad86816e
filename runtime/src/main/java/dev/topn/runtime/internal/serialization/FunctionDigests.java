package dev.topn.runtime.internal.serialization;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.invoke.SerializedLambda;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Verifies that a stored function is still the same code.
 *
 * <p>Serialization identifies a lambda or an anonymous class by a name that the compiler numbers in
 * source order, so after an edit that name may denote another function. A stored ranking therefore
 * holds a digest of each such function's bytecode. Method references and named classes need none.
 */
public final class FunctionDigests {
  private FunctionDigests() {}

  /** Returns null if a class file cannot be read, as for a class that was defined in memory. */
  public static @Nullable String compute(@Nullable Object... functions) throws IOException {
    try (FunctionCollector collector = new FunctionCollector()) {
      collector.writeObject(functions);
      List<Optional<Integer>> digests = collector.computeDigests();
      return digests.stream().anyMatch(Optional::isEmpty)
          ? null
          : digests.stream()
              .map(digest -> Integer.toHexString(digest.orElseThrow()))
              .collect(Collectors.joining(","));
    }
  }

  /** Compares with a stored digest, once the objects that the functions capture are complete. */
  public static void validate(
      ObjectInputStream in,
      Object ranking,
      @Nullable String storedDigest,
      @Nullable Object... functions)
      throws IOException {
    if (storedDigest == null) {
      return;
    }
    in.registerValidation(
        () -> {
          if (!matches(storedDigest, functions)) {
            throw new InvalidObjectException(
                ("Cannot deserialize %s: one of its lambdas or anonymous classes has different code than when it was"
                        + " stored, since the compiler numbers them in source order. Restore that source file,"
                        + " and use method references in state that outlives a build.")
                    .formatted(ranking));
          }
        },
        /* prio= */ 1);
  }

  private static boolean matches(String storedDigest, @Nullable Object[] functions)
      throws InvalidObjectException {
    try {
      String digest = compute(functions);
      return digest == null || digest.equals(storedDigest);
    } catch (IOException failure) {
      throw new InvalidObjectException("Cannot read a stored ranking's functions", failure);
    }
  }

  /**
   * Traverses functions and the JDK's comparators around them, but none of the data they capture.
   */
  private static final class FunctionCollector extends ObjectOutputStream {
    private final List<Object> functions = new ArrayList<>();
    private final Map<String, Class<?>> classesByInternalName = new HashMap<>();

    FunctionCollector() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    @Override
    protected void annotateClass(Class<?> type) {
      classesByInternalName.put(type.getName().replace('.', '/'), type);
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
      if (object instanceof SerializedLambda || object.getClass().isAnonymousClass()) {
        functions.add(object);
      }
      boolean isJdkComparator = object instanceof Comparator<?> && isInJdk(object.getClass());
      return object instanceof SerializedLambda || object instanceof Object[] || isJdkComparator
          ? object
          : null;
    }

    List<Optional<Integer>> computeDigests() {
      List<Optional<Integer>> digests = new ArrayList<>();
      for (Object function : functions) {
        if (function instanceof SerializedLambda lambda) {
          Class<?> owner = classesByInternalName.get(lambda.getCapturingClass());
          if (owner != null
              && !isInJdk(owner)
              && BytecodeDigests.isLambda(lambda.getImplMethodName())) {
            digests.add(BytecodeDigests.digestMethod(owner, lambda.getImplMethodName()));
          }
        } else if (!isInJdk(function.getClass())) {
          digests.add(BytecodeDigests.digestClass(function.getClass()));
        }
      }
      return digests;
    }

    /** The JDK keeps its serializable functions compatible, though their code may change. */
    private static boolean isInJdk(Class<?> type) {
      return type.getClassLoader() == null;
    }
  }
}
