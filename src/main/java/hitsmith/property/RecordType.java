package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** A record, as the list of its properties. */
public final class RecordType<R> implements ValueType<R> {
    private final R usual;
    private final Supplier<JsonObject> layout;
    private final List<Property<R, ?>> properties;

    /** {@code blank} is any valid record. Its properties are given their usual values. */
    public RecordType(R blank, List<Property<R, ?>> properties) {
        this(blank, properties, JsonObject::line);
    }

    /** {@code layout} makes the empty object that a record is written into. */
    public RecordType(R blank, List<Property<R, ?>> properties, Supplier<JsonObject> layout) {
        this.layout = layout;
        this.properties = List.copyOf(properties);
        R filled = blank;
        for (Property<R, ?> property : properties) {
            filled = property.withUsual(filled);
        }
        usual = filled;
    }

    public R usual() {
        return usual;
    }

    public List<Property<R, ?>> properties() {
        return properties;
    }

    /** The properties, as those of a record that has this one as a part. */
    public <W> List<Property<W, ?>> within(Function<W, R> part, BiFunction<W, R, W> withPart) {
        return properties.stream()
                .<Property<W, ?>>map(property -> property.within(part, withPart))
                .toList();
    }

    @Override
    public JsonObject write(R value, Encoding encoding) {
        return write(layout.get(), value, encoding);
    }

    /** Adds the properties to an object. */
    public JsonObject write(JsonObject json, R value, Encoding encoding) {
        for (Property<R, ?> property : properties) {
            property.write(json, value, encoding);
        }
        return json;
    }

    @Override
    public R read(JsonValue json, Encoding encoding) {
        return read(json, usual, encoding);
    }

    /** What the file leaves out is taken from {@code inherited}. */
    public R read(JsonValue json, R inherited, Encoding encoding) {
        R value = inherited;
        for (Property<R, ?> property : properties) {
            value = property.read(json, value, encoding);
        }
        return value;
    }

    @Override
    public void require(String what, R value) {
        properties.forEach(property -> property.requireIn(value));
    }

    @Override
    public R merged(Merge<R> merge) {
        R value = merge.ours();
        for (Property<R, ?> property : properties) {
            value = property.merged(merge, value);
        }
        return value;
    }

    @Override
    public JsonObject schema() {
        JsonObject members = JsonObject.block();
        List<String> required = new ArrayList<>();
        for (Property<R, ?> property : properties) {
            if (property.use() != Use.PROJECT) {
                Set<String> earlier = Set.copyOf(members.members().keySet());
                property.type().describe(members, property.key());
                if (members.members().get(property.key()) instanceof JsonObject own) {
                    own.putUnlessEmpty("description", property.help());
                }
                members.members().keySet().stream()
                        .filter(key -> property.usual() == null && !earlier.contains(key))
                        .forEach(required::add);
            }
        }
        return JsonObject.block()
                .put("type", "object")
                .put("properties", members)
                .putUnlessEmpty("required", required)
                .put("additionalProperties", false);
    }
}
