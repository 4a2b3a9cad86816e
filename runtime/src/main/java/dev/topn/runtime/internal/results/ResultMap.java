package dev.topn.runtime.internal.results;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonCreator;
import dev.topn.runtime.internal.keys.KeyIndex;
import dev.topn.runtime.internal.keys.KeyTable;
import dev.topn.runtime.internal.keys.ObjectKeys;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A key table and a value for each of its groups, as an unmodifiable map in the order first seen.
 * It is stored without the table, and otherwise as a {@link ResultList} is.
 */
@DefaultSerializer(MapSerializer.class)
class ResultMap<K extends @Nullable Object, V extends @Nullable Object> extends AbstractMap<K, V>
    implements SequencedMap<K, V>, Serializable {
  private static final long serialVersionUID = 1L;

  private final transient KeyIndex<K> keys;
  private final transient List<V> byGroup;

  ResultMap(KeyIndex<K> keys, List<V> byGroup) {
    this.keys = keys;
    this.byGroup = byGroup;
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  ResultMap(Map<K, V> entries) {
    this(createIndex(entries.keySet()), new ResultList<>(entries.values().toArray()));
  }

  private static <K extends @Nullable Object> KeyIndex<K> createIndex(Set<K> keys) {
    ObjectKeys<K> table = new ObjectKeys<>();
    keys.forEach(table::intern);
    return table;
  }

  @Override
  public int size() {
    return byGroup.size();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return containsGroup(keys.findGroup(key));
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    int group = keys.findGroup(key);
    return containsGroup(group) ? byGroup.get(group) : null;
  }

  /** The table has later groups too if a caller goes on collecting after the finisher. */
  private boolean containsGroup(int group) {
    return group != KeyTable.UNKNOWN && group < size();
  }

  @Override
  public Collection<V> values() {
    return byGroup;
  }

  @Override
  public Set<K> keySet() {
    return new View<>(keys::getKey, this::containsKey);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new View<>(
        group -> new SimpleImmutableEntry<>(keys.getKey(group), byGroup.get(group)),
        candidate ->
            candidate instanceof Map.Entry<?, ?> entry
                && containsKey(entry.getKey())
                && Objects.equals(get(entry.getKey()), entry.getValue()));
  }

  @Override
  public SequencedMap<K, V> reversed() {
    return new ResultMap<>(new ReversedKeys(), byGroup.reversed());
  }

  private Object writeReplace() {
    boolean hasZero = containsKey(0.0) || containsKey(0.0f);
    return Collections.unmodifiableSequencedMap(
        hasZero ? new ZeroKeyedMap<>(this) : new LinkedHashMap<>(this));
  }

  /** This map's keys, numbered from the last. */
  private final class ReversedKeys implements KeyIndex<K> {
    @Override
    public int lookUp(@Nullable Object key) {
      int group = keys.lookUp(key);
      return containsGroup(group) ? size() - 1 - group : KeyTable.UNKNOWN;
    }

    @Override
    public K getKey(int group) {
      return keys.getKey(size() - 1 - group);
    }
  }

  /** One element for each group. */
  private final class View<E extends @Nullable Object> extends AbstractSet<E> {
    private final IntFunction<E> element;
    private final Predicate<@Nullable Object> contains;

    View(IntFunction<E> element, Predicate<@Nullable Object> contains) {
      this.element = element;
      this.contains = contains;
    }

    @Override
    public int size() {
      return byGroup.size();
    }

    @Override
    public boolean contains(@Nullable Object candidate) {
      return contains.test(candidate);
    }

    @Override
    public Spliterator<E> spliterator() {
      return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
    }

    @Override
    public Iterator<E> iterator() {
      return new Iterator<>() {
        private int group;

        @Override
        public boolean hasNext() {
          return group < byGroup.size();
        }

        @Override
        public E next() {
          if (!hasNext()) {
            throw new NoSuchElementException();
          }
          return element.apply(group++);
        }
      };
    }
  }
}
