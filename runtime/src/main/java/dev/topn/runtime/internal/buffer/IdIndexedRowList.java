package dev.topn.runtime.internal.buffer;

import dev.topn.runtime.internal.buffer.PeerGroup.Link;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sorted list that finds the row of an id: by linear search while it is short, and then by a hash
 * map.
 */
final class IdIndexedRowList<T> extends SortedRowList<T> {
  private static final int MAX_LINEAR_SEARCH = 8;

  private @Nullable Map<@Nullable Object, Link<T>> byId;

  @Nullable Link<T> find(@Nullable Object id) {
    if (byId == null && size >= MAX_LINEAR_SEARCH) {
      Map<@Nullable Object, Link<T>> index = new HashMap<>();
      for (Link<T> link = getBest(); link != null; link = link.worse) {
        index.put(link.id, link);
      }
      byId = index;
    }
    if (byId != null) {
      Link<T> link = byId.get(id);
      // An id object that was changed may have stayed behind in the map.
      return link != null && contains(link) ? link : null;
    }
    Link<T> link = getBest();
    while (link != null && !Objects.equals(id, link.id)) {
      link = link.worse;
    }
    return link;
  }

  @Override
  void insert(Link<T> link) {
    if (byId != null) {
      byId.put(link.id, link);
    }
    super.insert(link);
  }

  @Override
  void remove(Link<T> link) {
    super.remove(link);
    if (byId != null) {
      byId.remove(link.id, link);
    }
    // A map never shrinks, and ties may have made it large.
    if (size < MAX_LINEAR_SEARCH / 2) {
      byId = null;
    }
  }
}
