package hitsmith.model;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.property.Encoding;
import hitsmith.property.Merge;
import hitsmith.property.Property;
import hitsmith.property.Use;
import hitsmith.property.ValueType;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value with its provenance. They are one property, since neither is stored or merged without the other. */
public record Sourced<V>(V value, Provenance provenance) {
    private static final String KEY = "provenance";

    /** A file that gives no provenance means that of {@code usual}. */
    static <R, V> Property<R, Sourced<V>> property(
            String key,
            String label,
            ValueType<V> type,
            Sourced<V> usual,
            Function<R, Sourced<V>> getter,
            BiFunction<R, Sourced<V>, R> wither) {
        return Property.of(key, label, new Type<>(type, usual), usual, getter, wither);
    }

    /** A project holds the value under the property's key, and its provenance under the same key of a "provenance" object. */
    private record Type<V>(ValueType<V> plain, Sourced<V> usual) implements ValueType<Sourced<V>> {
        @Override
        public @Nullable Object write(Sourced<V> sourced, Encoding encoding) {
            return plain.write(sourced.value, encoding);
        }

        @Override
        public Sourced<V> read(JsonValue json, Encoding encoding) {
            return new Sourced<>(plain.read(json, encoding), usual.provenance);
        }

        @Override
        public void put(JsonObject owner, String key, Sourced<V> sourced, Encoding encoding) {
            owner.put(key, write(sourced, encoding));
            if (encoding.holds(Use.PROJECT) && sourced.provenance != usual.provenance) {
                owner.child(KEY).put(key, sourced.provenance);
            }
        }

        @Override
        public boolean isIn(JsonValue owner, String key) {
            return owner.get(key).present() || owner.get(KEY).get(key).present();
        }

        @Override
        public Sourced<V> take(JsonValue owner, String key, Encoding encoding) {
            return new Sourced<>(
                    owner.get(key).present() ? plain.take(owner, key, encoding) : usual.value,
                    encoding.holds(Use.PROJECT)
                            ? owner.get(KEY).get(key).choice(usual.provenance)
                            : Provenance.IMPORTED);
        }

        @Override
        public JsonObject schema() {
            return plain.schema();
        }

        @Override
        public void require(String what, Sourced<V> sourced) {
            plain.require(what, sourced.value);
        }

        @Override
        public String words(Sourced<V> sourced) {
            return plain.words(sourced.value);
        }

        /** A person's work wins over a new draft or the art's own value, as it does in the editor. */
        @Override
        public Sourced<V> merged(Merge<Sourced<V>> merge) {
            Sourced<V> base = merge.base();
            Sourced<V> ours = merge.ours();
            Sourced<V> theirs = merge.theirs();
            if ((base == null || !base.provenance.settled())
                    && ours.provenance.settled() != theirs.provenance.settled()) {
                return ours.provenance.settled() ? ours : theirs;
            }
            V value = merge.part("", Sourced::value).result(plain::merged);
            return new Sourced<>(value, value.equals(ours.value) ? ours.provenance : theirs.provenance);
        }
    }
}
