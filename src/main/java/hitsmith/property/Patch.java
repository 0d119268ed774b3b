package hitsmith.property;

import hitsmith.io.json.JsonObject;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Values for some of a record's properties, which take the place of those that it would inherit.
 *
 * @param values the properties that are not listed are at their usual values here
 */
public record Patch<R>(RecordType<R> type, R values, List<Property<R, ?>> properties) {
    /** It inherits nothing. */
    public static <R> Patch<R> whole(RecordType<R> type, R values) {
        return new Patch<>(type, values, type.properties());
    }

    /** The properties in which {@code value} differs from {@code inherited}; all of them if there is nothing to inherit. */
    public static <R> Patch<R> between(RecordType<R> type, @Nullable R inherited, R value) {
        return inherited == null
                ? whole(type, value)
                : whole(type, value).only(property -> property.differs(inherited, value));
    }

    public Patch<R> only(Predicate<Property<R, ?>> kept) {
        List<Property<R, ?>> fewer = properties.stream().filter(kept).toList();
        return new Patch<>(type, new Patch<>(type, values, fewer).over(type.usual()), fewer);
    }

    /** Changes its values. It goes on inheriting the same properties. */
    public Patch<R> changed(UnaryOperator<R> change) {
        return isEmpty() ? this : new Patch<>(type, change.apply(values), properties).only(any -> true);
    }

    public R over(@Nullable R inherited) {
        if (inherited == null || properties.size() == type.properties().size()) {
            return values;
        }
        R patched = inherited;
        for (Property<R, ?> property : properties) {
            patched = property.copied(values, patched);
        }
        return patched;
    }

    public boolean isEmpty() {
        return properties.isEmpty();
    }

    /** Where something is inherited, even a usual value is written, since it overrides the inherited one. */
    public JsonObject write(JsonObject json, boolean inherits, Encoding encoding) {
        for (Property<R, ?> property : properties) {
            if (inherits) {
                property.put(json, values, encoding);
            } else {
                property.write(json, values, encoding);
            }
        }
        return json;
    }
}
