package dev.topn.processor.read;

import dev.topn.processor.model.Access;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * An annotated member that the generated class can read.
 *
 * @param name its name as a property
 * @param source the field or method that is read, which may be the member's getter
 * @param type the type that reading it gives
 */
record Value(Member member, String name, Access access, Element source, TypeMirror type) {}
