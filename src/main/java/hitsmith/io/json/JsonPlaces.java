package hitsmith.io.json;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names a place in a JSON file so that it can be found again after other edits. It is a JSON Pointer, in which an object that has an
 * {@code id} is named by {@code #} and that id, and not by its key or its index.
 */
public final class JsonPlaces {
    private static final String BY_ID = "#";

    private JsonPlaces() {}

    static String below(String place, String step, JsonNode child) {
        return key(place, child.hasNonNull("id") ? BY_ID + child.get("id").asText() : step);
    }

    static String key(String place, String key) {
        return JsonPointer.compile(place).appendProperty(key).toString();
    }

    /** Puts JSON text at a place. A value whose owner has been deleted goes with it, and one whose key has gone moves up to the nearest object. */
    public static void put(JsonObject root, String place, String json) {
        Object at = root;
        JsonPointer rest = JsonPointer.compile(place);
        for (; !rest.tail().matches(); rest = rest.tail()) {
            Object next = child(at, rest);
            if (next == null) {
                break;
            }
            at = next;
        }
        boolean arrived = rest.tail().matches();
        if (at instanceof JsonObject owner
                && (arrived || !rest.getMatchingProperty().startsWith(BY_ID))) {
            owner.put(arrived ? rest.getMatchingProperty() : rest.toString(), new JsonObject.Raw(json));
        }
    }

    private static @Nullable Object child(Object parent, JsonPointer path) {
        String step = path.getMatchingProperty();
        Collection<?> children = parent instanceof JsonObject object
                ? object.members().values()
                : parent instanceof List<?> list ? list : List.of();
        if (step.startsWith(BY_ID)) {
            return children.stream()
                    .filter(one -> one instanceof JsonObject object
                            && step.equals(BY_ID + object.members().get("id")))
                    .findFirst()
                    .orElse(null);
        }
        return parent instanceof JsonObject object
                ? object.members().get(step)
                : path.getMatchingIndex() < 0
                        ? null
                        : children.stream()
                                .skip(path.getMatchingIndex())
                                .findFirst()
                                .orElse(null);
    }
}
