package dev.topn.spark.internal.decoder;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells whether a method only loads or stores a field. Reflection cannot, so this reads the class
 * file. If that is unavailable, no method is considered plain.
 */
public final class ClassBytecode {
  private static final Pattern GETTER = Pattern.compile("load 0;field ([^;]+);return");
  private static final Pattern SETTER = Pattern.compile("load 0;load 1;field ([^;]+);return");

  /** The instructions of each method, by its name and descriptor. */
  private static final ClassValue<Map<String, String>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, String> computeValue(Class<?> type) {
          return readMethods(type);
        }
      };

  private ClassBytecode() {}

  /** Whether a record has the {@code equals} that the compiler generates. */
  public static boolean hasGeneratedEquals(Class<?> record) {
    return getInstructions(record, "equals", boolean.class, Object.class)
        .equals("load 0;load 1;dynamic equals;return");
  }

  /** Whether a record's canonical constructor only stores its arguments. */
  static boolean hasPlainConstructor(Class<?> record) {
    RecordComponent[] components = record.getRecordComponents();
    Class<?>[] parameters = new Class<?>[components.length];
    StringBuilder expected = new StringBuilder("load 0;call <init>;");
    int slot = 1;
    for (int index = 0; index < components.length; index++) {
      parameters[index] = components[index].getType();
      expected.append("load 0;load %s;field %s;".formatted(slot, components[index].getName()));
      slot += TypeKind.from(parameters[index]).slotSize();
    }
    return getInstructions(record, "<init>", void.class, parameters).equals(expected + "return");
  }

  static Optional<String> findFieldReturnedBy(Method getter) {
    return findField(GETTER, getter);
  }

  static Optional<String> findFieldAssignedBy(Method setter) {
    return findField(SETTER, setter);
  }

  private static Optional<String> findField(Pattern pattern, Method method) {
    Matcher matcher =
        pattern.matcher(
            getInstructions(
                method.getDeclaringClass(),
                method.getName(),
                method.getReturnType(),
                method.getParameterTypes()));
    return matcher.matches() ? Optional.of(matcher.group(1)) : Optional.empty();
  }

  private static String getInstructions(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    return METHODS
        .get(owner)
        .getOrDefault(name + MethodType.methodType(result, parameters).descriptorString(), "");
  }

  private static Map<String, String> readMethods(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? Map.of()
          : ClassFile.of().parse(file.readAllBytes()).methods().stream()
              .collect(
                  Collectors.toMap(
                      method ->
                          method.methodName().stringValue() + method.methodType().stringValue(),
                      ClassBytecode::describeInstructions));
    } catch (IOException | IllegalArgumentException _) {
      return Map.of();
    }
  }

  private static String describeInstructions(MethodModel method) {
    return method.code().stream()
        .flatMap(CodeModel::elementStream)
        .filter(Instruction.class::isInstance)
        .map(ClassBytecode::describeInstruction)
        .collect(joining(";"));
  }

  private static String describeInstruction(CodeElement instruction) {
    return switch (instruction) {
      case LoadInstruction load -> "load " + load.slot();
      case FieldInstruction field -> "field " + field.name().stringValue();
      case InvokeInstruction call -> "call " + call.name().stringValue();
      case InvokeDynamicInstruction call -> "dynamic " + call.name().stringValue();
      case ReturnInstruction _ -> "return";
      default -> "other";
    };
  }
}
