package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The types of value that any record may have. */
public final class Types {
    public static final ValueType<Boolean> FLAG =
            new Plain<>("boolean", json -> json.flag(false), on -> on ? "yes" : "no");
    public static final ValueType<String> TEXT =
            new Plain<>("string", JsonValue::text, text -> text.isEmpty() ? "none" : text);
    public static final ValueType<Double> NUMBER = new Plain<>("number", JsonValue::number, JsonObject::plain);

    /** A file or folder. It is absolute in memory, and relative in a project file. */
    public static final ValueType<String> PATH = new StoredPath();

    private Types() {}

    private record Plain<V>(String name, Function<JsonValue, V> reader, Function<V, String> speaker)
            implements ValueType<V> {
        @Override
        public Object write(V value, Encoding encoding) {
            return value;
        }

        @Override
        public V read(JsonValue json, Encoding encoding) {
            return reader.apply(json);
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("type", name);
        }

        @Override
        public String words(V value) {
            return speaker.apply(value);
        }
    }

    public static ValueType<Integer> whole(int min, int max) {
        return new Whole(min, max);
    }

    private record Whole(int min, int max) implements ValueType<Integer> {
        @Override
        public Object write(Integer value, Encoding encoding) {
            return value;
        }

        @Override
        public Integer read(JsonValue json, Encoding encoding) {
            return json.whole();
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("type", "integer").put("minimum", min).put("maximum", max);
        }

        @Override
        public void require(String what, Integer value) {
            Limits.require(what, value, min, max);
        }

        @Override
        public String words(Integer value) {
            return value.toString();
        }
    }

    public static ValueType<Double> decimal(double min, double max) {
        return new Decimal(min, max);
    }

    private record Decimal(double min, double max) implements ValueType<Double> {
        @Override
        public Object write(Double value, Encoding encoding) {
            return value;
        }

        @Override
        public Double read(JsonValue json, Encoding encoding) {
            return json.number();
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("type", "number").put("minimum", min).put("maximum", max);
        }

        @Override
        public void require(String what, Double value) {
            if (!(value >= min && value <= max)) {
                throw new InputProblem(what + " is " + (Double.isFinite(value) ? words(value) : value)
                        + ", but must be from " + words(min) + " to " + words(max));
            }
        }

        @Override
        public String words(Double value) {
            return JsonObject.plain(value);
        }
    }

    public static <E extends Enum<E>> ValueType<E> choice(Class<E> constants) {
        return new Choice<>(constants);
    }

    private record Choice<E extends Enum<E>>(Class<E> constants) implements ValueType<E> {
        @Override
        public Object write(E value, Encoding encoding) {
            return value;
        }

        @Override
        public E read(JsonValue json, Encoding encoding) {
            return json.choice(constants);
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("enum", choices());
        }

        @Override
        public List<E> choices() {
            return List.of(constants.getEnumConstants());
        }

        @Override
        public String words(E value) {
            return JsonObject.word(value);
        }
    }

    static <V> ValueType<Optional<V>> optional(ValueType<V> present) {
        return new Maybe<>(present);
    }

    private record Maybe<V>(ValueType<V> present) implements ValueType<Optional<V>> {
        @Override
        public @Nullable Object write(Optional<V> value, Encoding encoding) {
            return value.isEmpty() ? null : present.write(value.get(), encoding);
        }

        @Override
        public Optional<V> read(JsonValue json, Encoding encoding) {
            return Optional.of(present.read(json, encoding));
        }

        @Override
        public JsonObject schema() {
            return present.schema();
        }

        @Override
        public void require(String what, Optional<V> value) {
            value.ifPresent(one -> present.require(what, one));
        }

        @Override
        public String words(Optional<V> value) {
            return value.map(present::words).orElse("none");
        }

        @Override
        public Optional<V> merged(Merge<Optional<V>> merge) {
            Optional<V> base = merge.base();
            return merge.ours().isEmpty() || merge.theirs().isEmpty()
                    ? ValueType.super.merged(merge)
                    : Optional.of(present.merged(merge.with(
                            "",
                            base == null ? null : base.orElse(null),
                            merge.ours().get(),
                            merge.theirs().get())));
        }
    }

    /** A value that files hold as another type. It is merged as one value. */
    public static <V, S> ValueType<V> converted(ValueType<S> stored, Function<V, S> store, Function<S, V> restore) {
        return new Converted<>(stored, store, restore);
    }

    private record Converted<V, S>(ValueType<S> stored, Function<V, S> store, Function<S, V> restore)
            implements ValueType<V> {
        @Override
        public @Nullable Object write(V value, Encoding encoding) {
            return stored.write(store.apply(value), encoding);
        }

        @Override
        public V read(JsonValue json, Encoding encoding) {
            return restore.apply(stored.read(json, encoding));
        }

        @Override
        public JsonObject schema() {
            return stored.schema();
        }

        @Override
        public String words(V value) {
            return stored.words(store.apply(value));
        }
    }

    /** A record whose properties mean something only together, so that it is merged and described as one value. */
    public static <R> ValueType<R> indivisible(RecordType<R> record, Function<R, String> words) {
        return new Indivisible<>(record, words);
    }

    private record Indivisible<R>(RecordType<R> record, Function<R, String> speaker) implements ValueType<R> {
        @Override
        public Object write(R value, Encoding encoding) {
            return record.write(value, encoding);
        }

        @Override
        public R read(JsonValue json, Encoding encoding) {
            return record.read(json, encoding);
        }

        @Override
        public JsonObject schema() {
            return record.schema();
        }

        @Override
        public String words(R value) {
            return speaker.apply(value);
        }
    }
}
