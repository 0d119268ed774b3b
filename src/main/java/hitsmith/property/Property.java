package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One property of a record {@code R}, with values of type {@code V}.
 *
 * @param key names it in files, and names its field in the window
 * @param usual its value where a file leaves it out; null if a file must give it
 * @param help a sentence for a tooltip and for the schema
 */
public record Property<R, V>(
        String key,
        String label,
        ValueType<V> type,
        @Nullable V usual,
        Function<R, V> getter,
        BiFunction<R, V, R> wither,
        Use use,
        boolean alwaysWritten,
        String help) {

    /** Reads a component that may be null. */
    @FunctionalInterface
    public interface NullableGetter<R, V> {
        @Nullable
        V get(R owner);
    }

    /** Sets a component that may be null. */
    @FunctionalInterface
    public interface NullableWither<R, V> {
        R with(R owner, @Nullable V value);
    }

    /** It counts in a fight until {@link #usedFor} says otherwise, and is left out of files at its usual value. */
    public static <R, V> Property<R, V> of(
            String key, String label, ValueType<V> type, V usual, Function<R, V> getter, BiFunction<R, V, R> wither) {
        return new Property<>(key, label, type, usual, getter, wither, Use.FIGHT, false, "");
    }

    public static <R, V> Property<R, V> required(
            String key, String label, ValueType<V> type, Function<R, V> getter, BiFunction<R, V, R> wither) {
        return new Property<>(key, label, type, null, getter, wither, Use.FIGHT, true, "");
    }

    /** For a component that is usually null. */
    public static <R, V> Property<R, Optional<V>> optional(
            String key, String label, ValueType<V> type, NullableGetter<R, V> getter, NullableWither<R, V> wither) {
        return of(
                key,
                label,
                Types.optional(type),
                Optional.empty(),
                owner -> Optional.ofNullable(getter.get(owner)),
                (owner, value) -> wither.with(owner, value.orElse(null)));
    }

    public Property<R, V> usedFor(Use other) {
        return new Property<>(key, label, type, usual, getter, wither, other, alwaysWritten, help);
    }

    /** Files hold it even at its usual value. */
    public Property<R, V> always() {
        return new Property<>(key, label, type, usual, getter, wither, use, true, help);
    }

    public Property<R, V> explained(String sentence) {
        return new Property<>(key, label, type, usual, getter, wither, use, alwaysWritten, sentence);
    }

    /** The same property, of a record that has an {@code R} as one of its parts. */
    public <W> Property<W, V> within(Function<W, R> part, BiFunction<W, R, W> withPart) {
        return new Property<>(
                key,
                label,
                type,
                usual,
                part.andThen(getter),
                (whole, value) -> withPart.apply(whole, wither.apply(part.apply(whole), value)),
                use,
                alwaysWritten,
                help);
    }

    /** The same property with its type known, if its values are of that class. */
    @SuppressWarnings("unchecked")
    public <T> Optional<Property<R, T>> holding(Class<T> values) {
        return values.isInstance(usual) ? Optional.of((Property<R, T>) this) : Optional.empty();
    }

    public V get(R owner) {
        return getter.apply(owner);
    }

    public R set(R owner, V value) {
        require(value);
        return wither.apply(owner, value);
    }

    /** Refuses a value that is past the property's limits. */
    public void require(V value) {
        type.require(label, value);
    }

    void requireIn(R owner) {
        require(get(owner));
    }

    public boolean differs(R one, R other) {
        return !get(one).equals(get(other));
    }

    public boolean isUsualIn(R owner) {
        return get(owner).equals(usual);
    }

    public R copied(R from, R to) {
        return differs(from, to) ? wither.apply(to, get(from)) : to;
    }

    public String words(R owner) {
        return type.words(get(owner));
    }

    /** The value as {@link JsonObject#put} takes it. */
    public @Nullable Object json(R owner, Encoding encoding) {
        return type.write(get(owner), encoding);
    }

    /** Writes it whatever its value. */
    public JsonObject put(JsonObject json, R owner, Encoding encoding) {
        type.put(json, key, get(owner), encoding);
        return json;
    }

    /** Writes it unless the file has no use for it, or it has its usual value. */
    public JsonObject write(JsonObject json, R owner, Encoding encoding) {
        return encoding.holds(use) && (alwaysWritten || !isUsualIn(owner)) ? put(json, owner, encoding) : json;
    }

    /** Where the file leaves it out, the owner keeps the value that it has. */
    public R read(JsonValue json, R owner, Encoding encoding) {
        return encoding.holds(use) && (usual == null || type.isIn(json, key))
                ? set(owner, type.take(json, key, encoding))
                : owner;
    }

    /** Gives a record this property's value, as merged from the two sides. */
    public R merged(Merge<R> merge, R into) {
        V value = merge.part(key, getter).result(type::merged);
        return value.equals(get(into)) ? into : wither.apply(into, value);
    }

    R withUsual(R owner) {
        return usual == null || isUsualIn(owner) ? owner : wither.apply(owner, usual);
    }
}
