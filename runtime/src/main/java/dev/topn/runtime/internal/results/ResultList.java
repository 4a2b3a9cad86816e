package dev.topn.runtime.internal.results;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonCreator;
import dev.topn.runtime.internal.support.RowArrays;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An array as an unmodifiable list. Java serialization stores it as a JDK list. Kryo and Jackson's
 * default typing store this class's name, and Jackson does so only for a class that is not final.
 */
@DefaultSerializer(ListSerializer.class)
class ResultList<E extends @Nullable Object> extends AbstractList<E>
    implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable Object[] elements;

  /** Present if the list is of {@code Ranked}, and the array of their rows. */
  private final transient @Nullable RankNumbers numbers;

  ResultList(@Nullable Object[] elements) {
    this(elements, null);
  }

  ResultList(@Nullable Object[] elements, @Nullable RankNumbers numbers) {
    this.elements = elements;
    this.numbers = numbers;
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  ResultList(List<E> elements) {
    this(elements.toArray());
  }

  @SuppressWarnings("unchecked") // With numbers, E is Ranked.
  @Override
  public E get(int index) {
    return numbers == null
        ? RowArrays.get(elements, index)
        : (E) numbers.createRanked(index, RowArrays.get(elements, index));
  }

  @Override
  public int size() {
    return elements.length;
  }

  private Object writeReplace() {
    return Collections.unmodifiableList(new ArrayList<>(this));
  }
}
