package dev.topn.runtime.internal.serialization;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Hashes a method's instructions. Line numbers and constant pool indexes are left out, so an edit
 * elsewhere in the class makes no difference. Stored rankings hold these hashes.
 */
final class BytecodeDigests {
  private static final String ALL_METHODS = "";

  private static final ClassValue<Map<String, Optional<Integer>>> CACHE =
      new ClassValue<>() {
        @Override
        protected Map<String, Optional<Integer>> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private BytecodeDigests() {}

  static boolean isLambda(String methodName) {
    return methodName.contains("lambda$");
  }

  /** Returns nothing if the class file cannot be read. */
  static Optional<Integer> digestClass(Class<?> type) {
    return digestMethod(type, ALL_METHODS);
  }

  /** Returns nothing if the class file cannot be read. */
  static Optional<Integer> digestMethod(Class<?> type, String methodName) {
    Predicate<String> isIncluded =
        name -> methodName.equals(ALL_METHODS) || methodName.equals(name);
    return CACHE
        .get(type)
        .computeIfAbsent(
            methodName,
            _ -> parse(type).map(model -> describeMethods(model, isIncluded).hashCode()));
  }

  private static Optional<ClassModel> parse(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? Optional.empty()
          : Optional.of(ClassFile.of().parse(file.readAllBytes()));
    } catch (IOException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static String describeMethods(ClassModel model, Predicate<String> isIncluded) {
    return model.methods().stream()
        .filter(method -> isIncluded.test(method.methodName().stringValue()))
        .flatMap(method -> method.code().stream())
        .flatMap(CodeModel::elementStream)
        .filter(Instruction.class::isInstance)
        .map(element -> describeInstruction(model, (Instruction) element))
        .collect(Collectors.joining(";"));
  }

  private static String describeInstruction(ClassModel model, Instruction instruction) {
    return switch (instruction) {
      case FieldInstruction field ->
          field.owner().asInternalName() + "." + field.name().stringValue();
      case InvokeInstruction call ->
          call.owner().asInternalName()
              + "."
              + call.name().stringValue()
              + call.type().stringValue();
      case InvokeDynamicInstruction call ->
          call.name().stringValue() + describeConstants(model, call.bootstrapArgs());
      case ConstantInstruction constant ->
          describeConstants(model, List.of(constant.constantValue()));
      case NewObjectInstruction creation -> creation.className().asInternalName();
      case TypeCheckInstruction check -> check.type().asInternalName();
      default -> Integer.toString(instruction.opcode().bytecode());
    };
  }

  private static String describeConstants(ClassModel model, List<ConstantDesc> constants) {
    return constants.stream()
        .map(constant ->
            switch (constant) {
              case DirectMethodHandleDesc handle when isLambda(handle.methodName()) ->
                  describeMethods(model, handle.methodName()::equals);
              case DirectMethodHandleDesc handle ->
                  handle.owner().descriptorString() + handle.methodName();
              case ClassDesc type -> type.descriptorString();
              case String _, Number _ -> constant.toString();
              default -> "";
            })
        .collect(Collectors.joining(",", "(", ")"));
  }
}
