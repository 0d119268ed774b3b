package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;

/** A value whose keys lie among those of its owner, as a projectile's {@code x} and {@code y} do. */
public interface InlineType<V> extends ValueType<V> {
    @Override
    JsonObject write(V value, Encoding encoding);

    @Override
    default void put(JsonObject owner, String key, V value, Encoding encoding) {
        write(value, encoding).members().forEach(owner::put);
    }

    @Override
    default boolean isIn(JsonValue owner, String key) {
        return true;
    }

    @Override
    default V take(JsonValue owner, String key, Encoding encoding) {
        return read(owner, encoding);
    }

    @Override
    default void describe(JsonObject properties, String key) {
        schema().child("properties").members().forEach(properties::put);
    }
}
