package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one type of value is limited, written, read, described and merged. {@link Types} has the common ones. */
public interface ValueType<V> {
    /** As {@link JsonObject#put} takes it. */
    @Nullable
    Object write(V value, Encoding encoding);

    V read(JsonValue json, Encoding encoding);

    /** The JSON Schema of the value as games are given it. */
    JsonObject schema();

    /** Refuses a value that is past the type's limits. {@code what} names it in the message. */
    default void require(String what, V value) {}

    /** The value as a person would say it; empty if it is too large to say. */
    default String words(V value) {
        return "";
    }

    /** The values to choose from; none unless they are few. */
    default List<V> choices() {
        return List.of();
    }

    /** It is called only when both sides have changed the value, in different ways. */
    default V merged(Merge<V> merge) {
        return merge.conflict(words(merge.ours()), words(merge.theirs()));
    }

    // A type that takes other keys than its property's own overrides the next four.

    default void put(JsonObject owner, String key, V value, Encoding encoding) {
        owner.put(key, write(value, encoding));
    }

    default boolean isIn(JsonValue owner, String key) {
        return owner.get(key).present();
    }

    default V take(JsonValue owner, String key, Encoding encoding) {
        return owner.get(key).required().as(json -> read(json, encoding));
    }

    default void describe(JsonObject properties, String key) {
        properties.put(key, schema());
    }
}
