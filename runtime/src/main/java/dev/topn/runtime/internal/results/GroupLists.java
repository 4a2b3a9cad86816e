package dev.topn.runtime.internal.results;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Each group's rows, in an array of its own so that one group's list holds no other's. The list is
 * created on access, which saves each group an object.
 */
final class GroupLists<E extends @Nullable Object> extends AbstractList<List<E>>
    implements RandomAccess {
  private final @Nullable Object[][] byGroup;

  GroupLists(@Nullable Object[][] byGroup) {
    this.byGroup = byGroup;
  }

  @Override
  public List<E> get(int group) {
    return new ResultList<>(byGroup[group]);
  }

  @Override
  public int size() {
    return byGroup.length;
  }
}
