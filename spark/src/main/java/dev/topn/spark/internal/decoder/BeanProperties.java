package dev.topn.spark.internal.decoder;

import java.beans.IntrospectionException;
import java.beans.Introspector;
import java.beans.PropertyDescriptor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Relates a bean's properties to the fields and getters that a ranking reads. */
final class BeanProperties {
  private BeanProperties() {}

  /** Returns the field that a member reads. A getter with no field of its name is computed. */
  static Optional<String> findField(Class<?> bean, String member) {
    if (!member.endsWith("()")) {
      return Optional.of(member);
    }
    return getProperties(bean)
        .filter(property -> isGetter(member, property))
        .map(PropertyDescriptor::getName)
        .filter(name -> findDeclaration(bean, name).isPresent())
        .findFirst();
  }

  /** Returns the property whose value a member returns unchanged, if no other setter affects it. */
  static Optional<String> findPlainProperty(Class<?> bean, String member) {
    Map<String, PropertyDescriptor> propertiesByField = new HashMap<>();
    for (PropertyDescriptor property : getProperties(bean).toList()) {
      if (property.getWriteMethod() != null) {
        Optional<String> field = ClassBytecode.findFieldAssignedBy(property.getWriteMethod());
        if (field.isEmpty() || propertiesByField.put(field.get(), property) != null) {
          return Optional.empty();
        }
      }
    }
    return propertiesByField.entrySet().stream()
        .filter(entry -> readsField(bean, member, entry.getKey(), entry.getValue()))
        .map(entry -> entry.getValue().getName())
        .findFirst();
  }

  /** Compares declaring classes too, since a subclass may hide the field. */
  private static boolean readsField(
      Class<?> bean, String member, String field, PropertyDescriptor property) {
    Class<?> owner = property.getWriteMethod().getDeclaringClass();
    if (member.equals(field)) {
      return findDeclaration(bean, field).map(Field::getDeclaringClass).equals(Optional.of(owner));
    }
    return isGetter(member, property)
        && property.getReadMethod().getDeclaringClass().equals(owner)
        && ClassBytecode.findFieldReturnedBy(property.getReadMethod()).equals(Optional.of(field));
  }

  /** Rejects a ranked field that Spark would leave null or 0. Null means all stored properties. */
  static void requireSetters(Class<?> bean, @Nullable Set<String> rankedFields) {
    Stream<String> fields =
        rankedFields != null
            ? rankedFields.stream()
            : getProperties(bean)
                .map(PropertyDescriptor::getName)
                .filter(name -> findDeclaration(bean, name).isPresent());
    for (String field : fields.sorted().toList()) {
      if (getProperties(bean)
          .noneMatch(property -> property.getWriteMethod() != null && isFieldOf(field, property))) {
        throw new IllegalArgumentException(
            "%s.%s has no public getter and setter, so Spark would leave it empty for the ranking. Add them, or rank with a record."
                .formatted(bean.getName(), field));
      }
    }
  }

  /** Whether a property has no setter, and so needs no column. */
  static boolean isReadOnly(Class<?> type, String name) {
    return !type.isRecord()
        && getProperties(type)
            .anyMatch(
                property -> property.getName().equals(name) && property.getWriteMethod() == null);
  }

  private static boolean isGetter(String member, PropertyDescriptor property) {
    return member.equals(property.getReadMethod().getName() + "()");
  }

  /** Allows for a prefix, as in {@code isActive} and {@code mName}. */
  private static boolean isFieldOf(String field, PropertyDescriptor property) {
    return field.matches("(is|m|_)?(?i:" + Pattern.quote(property.getName()) + ")");
  }

  private static Optional<Field> findDeclaration(Class<?> bean, String name) {
    return Stream.<Class<?>>iterate(bean, Objects::nonNull, Class::getSuperclass)
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field ->
            field.getName().equals(name)
                && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
        .findFirst();
  }

  private static Stream<PropertyDescriptor> getProperties(Class<?> bean) {
    try {
      return Stream.of(Introspector.getBeanInfo(bean).getPropertyDescriptors())
          .filter(property -> property.getReadMethod() != null);
    } catch (IntrospectionException failure) {
      throw new IllegalArgumentException(bean.getName() + " is not a bean", failure);
    }
  }
}
