package hitsmith.model;

import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.Types;
import hitsmith.property.Use;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The user's own keys and values, which boxes, frames, hits and animations all have. */
final class Fields {
    private Fields() {}

    static <R> Property<R, Map<String, String>> property(
            Function<R, Map<String, String>> getter, BiFunction<R, Map<String, String>, R> wither) {
        return Property.of("fields", "fields", CollectionTypes.map(Types.TEXT), Map.of(), getter, wither)
                .usedFor(Use.GAME)
                .explained("Your own keys and values");
    }
}
