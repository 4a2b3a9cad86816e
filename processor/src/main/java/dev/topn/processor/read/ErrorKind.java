package dev.topn.processor.read;

/** Every error message. Each follows the name of the type or member, and ends with the fix. */
public enum ErrorKind {
  NO_ORDER("has @GroupBy but no @OrderBy. Put @OrderBy on the member to rank by."),
  OTHER_ORDER_BY(
      "has @GroupBy, but its @OrderBy is %s. Add import dev.topn.annotations.OrderBy, and write the"
          + " other in full where you need it."),
  UNNUMBERED(
      "is one of several %1$s members, so it needs a number. Number them %1$s(1), %1$s(2) and so"
          + " on."),
  SAME_NUMBER("has the same %s number as %s. Give each its own number."),
  NEGATIVE_NUMBER("has a negative %s number. Number members from 1."),
  CONFLICTING_VALUES("has other %s values than %s, which is the same member. Make them agree."),
  TWICE_IN_RANKING("has %s twice for one ranking. Give each its own name, or remove one."),
  BAD_NAME(
      "has the ranking name %s, which cannot be part of a method's name. Use only letters, digits and underscores."),
  NAME_CLASH(
      "has the ranking name %s, which differs only in case from %s. Spell them alike for one ranking, or rename one."),
  NOT_COMPARABLE(
      "is of type %s, which is not Comparable to itself. Implement Comparable, or name a comparator"
          + " with @OrderBy(using = ...)."),
  WRONG_COMPARATOR(
      "is ordered using %s, which is not a Comparator of %s. Name a class that compares that type."),
  UNUSABLE_COMPARATOR(
      "is ordered using %s, which the generated class cannot create. Make it a concrete top-level"
          + " or static class, with an accessible no-argument constructor that throws no checked"
          + " exception."),
  ARRAY_KEY(
      "is an array, and arrays are equal only to themselves. Group by a List or a String made from"
          + " it."),
  ARRAY_IN_KEY(
      "is of type %s, whose equals compares an array by identity. Replace the array by a List or a"
          + " String, or give the record a non-final equals and a hashCode that read its contents."),
  KEY_TOO_LARGE(
      "has @GroupBy members that need %s parameter slots, and the limit is %s. A long or a double"
          + " needs two. Combine some of them into a record."),
  COMPACT_SOURCE_FILE(
      "is declared in a compact source file, where the generated class cannot name it. Move it to its own file."),
  VOID_METHOD("returns void, so %s has nothing to read. Annotate a method that returns the value."),
  HAS_PARAMETERS(
      "is an instance method with parameters, which %s cannot supply. Annotate a method without"
          + " any."),
  GENERIC_METHOD(
      "is an instance method with type parameters, so %s cannot tell its type. Remove them."),
  STATIC_FIELD("is a static field, the same for every row. Put %s on an instance member."),
  STATIC_PARAMETERS(
      "is a static method, so %s needs it to take the row. Give it exactly one parameter, of a"
          + " non-primitive type."),
  STATIC_TYPES_DIFFER(
      "takes %s, but %s takes %s. Give all annotated static methods of a type the same parameter"
          + " type."),
  STATIC_AND_INSTANCE(
      "is static, but %s is an instance member. Move the annotated static methods to a type of"
          + " their own."),
  NO_GETTER(
      "is a field that the generated class cannot read, and has no getter. Add %s() with the"
          + " field's type. If Lombok should add the getter, put Lombok on the processor path."),
  ENTITY_WITHOUT_GETTER(
      "is an entity's field with no getter, and a lazy proxy's own fields are empty. Add %s() with"
          + " the field's type."),
  FINAL_IN_ENTITY(
      "is read through the final method %s(), which a lazy proxy cannot pass on to its entity."
          + " Remove final."),
  HIDDEN_METHOD("is read through %s(), which a class in %s cannot call. Make that method public."),
  CHECKED_EXCEPTION(
      "is read through %s(), which throws the checked exception %s. Annotate a method that catches"
          + " it."),
  HIDDEN_TYPE("needs the type %s, which a class in %s cannot see. Make that type %s."),
  UNRESOLVED(
      "depends on a type or constant that does not exist. Fix the compiler's other errors, or add"
          + " the dependency or processor that supplies it."),
  KEY_SHADOWED(
      "uses a class Key of the default package, which the generated record Key would hide. Rename"
          + " that class, or move it into a package."),
  UNTRACKED_FIELD(
      "is a private field of a class that was compiled without this version of the TopN processor,"
          + " so Gradle would not notice a change to its annotation. Run the processor on that class,"
          + " or annotate the field's getter, there or in an override."),
  NAME_COLLISION("would generate %s, as %s does. Rename one of the two types."),
  NAME_TAKEN("would generate %s, which already exists. Rename one of the two types."),
  NO_RUNTIME(
      "needs the TopN runtime for its generated class. Add the dependency dev.topn:topn-runtime."),
  CANNOT_WRITE("needs %s, which could not be written (%s). Clean the build output and try again.");

  private final String format;

  ErrorKind(String format) {
    this.format = format;
  }

  /** Returns the message, with a {@code %s} for each detail. */
  public String getFormat() {
    return format;
  }
}
