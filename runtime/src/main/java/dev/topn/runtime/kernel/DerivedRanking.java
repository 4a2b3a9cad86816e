package dev.topn.runtime.kernel;

import dev.topn.runtime.RowFunction;
import dev.topn.runtime.internal.serialization.FunctionDigests;
import dev.topn.runtime.internal.serialization.FunctionEquality;
import dev.topn.runtime.spi.CandidateBlock;
import dev.topn.runtime.spi.GenericKeySelector;
import dev.topn.runtime.spi.GroupKeyCodec;
import dev.topn.runtime.spi.GroupKeys;
import dev.topn.runtime.spi.OrderSnapshot;
import dev.topn.runtime.spi.TopNSelector;
import dev.topn.runtime.spi.TopNSpec;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A ranking with modifiers. They are fields and not nested wrappers, so the order in which they
 * were applied makes no difference. This class's name and fields are part of stored forms.
 */
final class DerivedRanking<T, K extends @Nullable Object> extends ForwardingRanking<T, T, K> {
  private static final long serialVersionUID = 1L;

  private final GeneratedRanking<T, ?> base;

  /** Whether the base's key is replaced: by {@link #key}, or by none if that is null. */
  private final boolean regrouped;

  private final @Nullable RowFunction<? super T, ?> key;
  private final @Nullable RowFunction<? super T, ?> id;
  private final @Nullable RowFunction<? super T, ? extends T> copy;
  private final boolean parallel;

  /** Set when this is serialized, from format 3 on. */
  private @Nullable String functionDigest;

  DerivedRanking(GeneratedRanking<T, K> base) {
    this(base, /* regrouped= */ false, null, null, null, /* parallel= */ false);
  }

  private DerivedRanking(
      GeneratedRanking<T, ?> base,
      boolean regrouped,
      @Nullable RowFunction<? super T, ?> key,
      @Nullable RowFunction<? super T, ?> id,
      @Nullable RowFunction<? super T, ? extends T> copy,
      boolean parallel) {
    super(base);
    this.base = base;
    this.regrouped = regrouped;
    this.key = key;
    this.id = id;
    this.copy = copy;
    this.parallel = parallel;
  }

  @Override
  GeneratedRanking<T, ?> getBase() {
    return base;
  }

  @Override
  T toBaseRow(T row) {
    return row;
  }

  @Override
  DerivedRanking<T, K> toDerived() {
    return this;
  }

  @Override
  public GeneratedRanking<T, K> reversed() {
    return new DerivedRanking<>(base.reversed(), regrouped, key, id, copy, parallel);
  }

  <J extends @Nullable Object> GeneratedRanking<T, J> withKey(
      RowFunction<? super T, ? extends J> key) {
    return new DerivedRanking<>(base, true, key, id, copy, parallel);
  }

  GeneratedRanking<T, @Nullable Void> withoutKey() {
    return !base.hasKey() && retainsRowsAsGiven() && !parallel
        ? base.ungrouped()
        : new DerivedRanking<>(base, base.hasKey(), null, id, copy, parallel);
  }

  GeneratedRanking<T, K> withId(RowFunction<? super T, ?> id) {
    if (this.id != null) {
      throw new IllegalStateException(
          this
              + " is distinct by an id already. Give distinctBy one id, or rank the result again.");
    }
    return new DerivedRanking<>(base, regrouped, key, id, copy, parallel);
  }

  GeneratedRanking<T, K> withCopy(RowFunction<? super T, ? extends T> copy) {
    return new DerivedRanking<>(base, regrouped, key, id, copy, parallel);
  }

  GeneratedRanking<T, K> withParallel() {
    return new DerivedRanking<>(base, regrouped, key, id, copy, /* parallel= */ true);
  }

  @Override
  public GeneratedRanking<T, K> withoutParallel() {
    return !regrouped && retainsRowsAsGiven()
        ? getKeyedBase()
        : new DerivedRanking<>(base, regrouped, key, id, copy, /* parallel= */ false);
  }

  @Override
  public boolean isParallel() {
    return parallel;
  }

  @Override
  public boolean isDistinct() {
    return id != null;
  }

  @Override
  public @Nullable GroupKeyCodec<K> getKeyCodec() {
    return regrouped ? null : getKeyedBase().getKeyCodec();
  }

  @Override
  public long encodeKey(T row) {
    return regrouped ? super.encodeKey(row) : base.encodeKey(row);
  }

  @SuppressWarnings("unchecked") // Unless it is regrouped, K is the base's.
  private GeneratedRanking<T, K> getKeyedBase() {
    return (GeneratedRanking<T, K>) base;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // K is what the function gives, or else Void.
  @Override
  public K key(T row) {
    return regrouped ? (K) applyFunction(key, checkRow(row), "key") : getKeyedBase().key(row);
  }

  @Override
  public @Nullable Object readId(T row) {
    return applyFunction(id, row, "id");
  }

  private @Nullable Object applyFunction(
      @Nullable RowFunction<? super T, ?> function, T row, String subject) {
    Object value = function == null ? null : function.apply(row);
    if (value != null && value.getClass().isArray()) {
      throw new IllegalArgumentException(
          "The %s is an array, and arrays are equal only to themselves. Give a List or a String made from it."
              .formatted(subject));
    }
    return value == null ? null : GroupKeys.canonicalize(value);
  }

  @Override
  public List<Class<?>> keyTypes() {
    return !regrouped ? base.keyTypes() : key == null ? List.of() : List.of(Object.class);
  }

  @Override
  public List<@Nullable Object> keyParts(K key) {
    return regrouped ? super.keyParts(key) : getKeyedBase().keyParts(key);
  }

  @Override
  public String describeKeyColumns() {
    return !regrouped ? base.describeKeyColumns() : key == null ? "" : "a function";
  }

  @Override
  public List<String> getMembersRead() {
    return key == null && id == null ? base.getMembersRead() : List.of();
  }

  @Override
  public List<String> getKeyMembers() {
    return regrouped ? List.of() : base.getKeyMembers();
  }

  @Override
  public boolean hasMutableColumns() {
    return base.hasMutableColumns();
  }

  @Override
  public boolean rowsMayChange() {
    return base.rowsMayChange() || ((key != null || id != null) && !base.isRowImmutable());
  }

  @Override
  public @Nullable OrderSnapshot<T> captureOrder(T row) {
    return base.captureOrder(row);
  }

  @Override
  public boolean hasOpaqueOrder() {
    return base.hasOpaqueOrder();
  }

  @Override
  public Map<String, Object> getFunctions() {
    Map<String, Object> functions = new LinkedHashMap<>(base.getFunctions());
    functions.compute("key function", (_, _) -> key);
    functions.compute("id function", (_, _) -> id);
    functions.compute("copy function", (_, _) -> copy);
    return functions;
  }

  @Override
  public boolean canCompareSafely() {
    return id == null && base.canCompareSafely();
  }

  @Override
  public void validateRow(T row) {
    base.validateRow(row);
    readId(checkRow(row));
  }

  @Override
  public TopNSpec refineSpec(TopNSpec spec) {
    TopNSpec distinct =
        id == null ? spec : spec.distinctBy((Function<T, @Nullable Object>) this::readId);
    return copy == null ? distinct : distinct.withEagerRetention();
  }

  @Override
  public @Nullable UnaryOperator<T> getCopier() {
    RowFunction<? super T, ? extends T> function = copy;
    return function == null
        ? null
        : row -> Objects.requireNonNull(function.apply(row), "copy must not return null");
  }

  @Override
  public boolean hasFilter() {
    return canUseBaseSelector() && base.hasFilter();
  }

  @Override
  public void filter(
      List<? extends T> rows,
      int from,
      int to,
      CandidateBlock result,
      long[] thresholds,
      long first) {
    base.filter(rows, from, to, result, thresholds, first);
  }

  @Override
  public TopNSelector<T, K> createSelector(TopNSpec spec) {
    return canUseBaseSelector()
        ? getKeyedBase().createSelector(refineSpec(spec))
        : new GenericKeySelector<>(this, spec);
  }

  private boolean canUseBaseSelector() {
    // The base's own loop would not see a reused row's new id.
    return !regrouped && copy == null && (id == null || !rowsMayChange());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DerivedRanking<?, ?> that
        && base.equals(that.base)
        && regrouped == that.regrouped
        && parallel == that.parallel
        && FunctionEquality.areEqual(key, that.key)
        && FunctionEquality.areEqual(id, that.id)
        && FunctionEquality.areEqual(copy, that.copy);
  }

  @Override
  public int hashCode() {
    return Objects.hash(base, regrouped, id == null, copy == null);
  }

  @Override
  public String toString() {
    return base
        + (regrouped && key == null ? ".ungrouped()" : describeModifier("groupedBy", key))
        + describeModifier("distinctBy", id)
        + describeModifier("copying", copy)
        + (parallel ? ".parallel()" : "");
  }

  private static String describeModifier(String modifier, @Nullable Object function) {
    return function == null ? "" : "." + modifier + "(" + FunctionEquality.describe(function) + ")";
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    functionDigest = FunctionDigests.compute(key, id, copy);
    out.defaultWriteObject();
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    if (base == null) {
      throw new InvalidObjectException("The stored ranking has no base, so the stream is corrupt");
    }
    FunctionDigests.validate(in, this, functionDigest, key, id, copy);
  }
}
