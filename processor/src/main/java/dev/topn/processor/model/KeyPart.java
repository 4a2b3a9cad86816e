package dev.topn.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * One {@code @GroupBy} member.
 *
 * @param name its name as a property: {@code city} for {@code getCity()}
 * @param access how to read it
 * @param type its type
 * @param erasure its type as a class literal has it
 * @param isEnum whether that type is an enum
 * @param mayHoldEnum whether a value may be an enum, or a JDK container of one
 * @param isComparable whether it has a natural order
 * @param mayBeNegativeZero whether it can hold a float or double, boxed or not
 */
public record KeyPart(
    String name,
    Access access,
    TypeName type,
    TypeName erasure,
    boolean isEnum,
    boolean mayHoldEnum,
    boolean isComparable,
    boolean mayBeNegativeZero) {}
