package hitsmith.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.io.FileProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a JSON file. Reading it as the wrong type fails with the file, the path to it and the cause. */
public final class JsonValue {
    /** The keys that readers have asked for at one place. All the items of a list share theirs. */
    private record Asked(Map<String, Asked> keys) {
        Asked below(String key) {
            return keys.computeIfAbsent(key, first -> new Asked(new HashMap<>()));
        }
    }

    private final Path file;
    private final JsonNode node;
    private final @Nullable JsonValue parent;
    private final String step;
    private final Asked asked;

    JsonValue(Path file, JsonNode root) {
        this(file, root, null, "", new Asked(new HashMap<>()));
    }

    private JsonValue(Path file, JsonNode node, @Nullable JsonValue parent, String step, Asked asked) {
        this.file = file;
        this.node = node;
        this.parent = parent;
        this.step = step;
        this.asked = asked;
    }

    /** Changes the content in place, as a migration does. */
    public JsonValue rewritten(Consumer<ObjectNode> change) {
        expect(node.isObject(), "an object");
        change.accept((ObjectNode) node);
        return new JsonValue(file, node);
    }

    public Path file() {
        return file;
    }

    /** False for a missing key and for null. */
    public boolean present() {
        return !node.isMissingNode() && !node.isNull();
    }

    public boolean isArray() {
        return node.isArray();
    }

    public boolean isObject() {
        return node.isObject();
    }

    public JsonValue get(String key) {
        expect(!present() || node.isObject(), "an object");
        return new JsonValue(file, node.path(key), this, "." + key, asked.below(key));
    }

    /** Marks keys as known though they are not read. */
    public void ignore(String... keys) {
        for (String key : keys) {
            get(key);
        }
    }

    /** The items of a list; none if it is absent. */
    public List<JsonValue> items() {
        expect(!present() || node.isArray(), "a list");
        List<JsonValue> items = new ArrayList<>();
        for (int i = 0; i < node.size(); i++) {
            items.add(new JsonValue(file, node.get(i), this, "[" + i + "]", asked));
        }
        return items;
    }

    public <T> List<T> list(Function<JsonValue, T> reader) {
        return items().stream().map(item -> item.required().as(reader)).toList();
    }

    /** The members of an object in file order; none if it is absent. */
    public Map<String, JsonValue> members() {
        expect(!present() || node.isObject(), "an object");
        Map<String, JsonValue> members = new LinkedHashMap<>();
        node.properties().forEach(member -> members.put(member.getKey(), get(member.getKey())));
        return members;
    }

    public <T> Map<String, T> map(Function<JsonValue, T> reader) {
        Map<String, T> map = new LinkedHashMap<>();
        members().forEach((key, value) -> map.put(key, value.required().as(reader)));
        return map;
    }

    /** Builds something from this value; a constructor's refusal is reported at this place. */
    public <T> T as(Function<JsonValue, T> reader) {
        return FileProblem.blaming(file, this::place, () -> reader.apply(this));
    }

    public <T> @Nullable T optional(Function<JsonValue, T> reader) {
        return present() ? as(reader) : null;
    }

    public JsonValue required() {
        if (!present()) {
            throw problem(node.isNull() ? "must not be null" : "is missing");
        }
        return this;
    }

    public double number() {
        required();
        boolean quoted = node.isTextual() && node.asText().strip().matches("-?\\d{1,15}(\\.\\d+)?");
        expect(quoted || (node.isNumber() && Double.isFinite(node.asDouble())), "a number");
        return node.asDouble();
    }

    public double number(double absent) {
        return present() ? number() : absent;
    }

    public int whole() {
        double value = number();
        expect(value == Math.rint(value), "a whole number");
        expect(Math.abs(value) <= 1e9, "a number within a thousand million");
        return (int) value;
    }

    public int whole(int absent) {
        return present() ? whole() : absent;
    }

    public boolean flag(boolean absent) {
        expect(!present() || node.isBoolean(), "true or false");
        return node.asBoolean(absent);
    }

    public String text() {
        required().expect(node.isValueNode(), "text");
        return node.asText();
    }

    public String text(String absent) {
        return present() ? text() : absent;
    }

    /** One of an enum's constants, spelled in any case. */
    public <T extends Enum<T>> T choice(Class<T> type) {
        List<T> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> JsonObject.word(constant).equalsIgnoreCase(text().strip()))
                .findFirst()
                .orElseThrow(() -> problem(
                        "must be one of " + all.stream().map(JsonObject::word).toList() + ", not '" + text() + "'"));
    }

    public <T extends Enum<T>> T choice(T absent) {
        return present() ? choice(absent.getDeclaringClass()) : absent;
    }

    /** A key that no reader asked for. {@code path} leaves list positions out, and {@code place} is as {@link JsonPlaces} has it. */
    private record Unknown(String path, String place, JsonNode value) {}

    /** The paths of keys that no reader asked for, with list positions left out so that each is named once. */
    public Set<String> unknownKeys() {
        Set<String> paths = new LinkedHashSet<>();
        findUnknown(node, asked, "", () -> "", found -> paths.add(found.path()));
        return paths;
    }

    /** Their values as JSON text, by the places that {@link JsonPlaces} can put them back at. */
    public Map<String, String> unknownValues() {
        Map<String, String> values = new HashMap<>();
        findUnknown(
                node,
                asked,
                "",
                () -> "",
                found -> values.put(found.place(), found.value().toString()));
        return values;
    }

    private static void findUnknown(
            JsonNode at, Asked asked, String path, Supplier<String> place, Consumer<Unknown> found) {
        if (asked.keys().isEmpty()) {
            return;
        }
        for (int i = 0; at.isArray() && i < at.size(); i++) {
            int index = i;
            findUnknown(
                    at.get(i),
                    asked,
                    path + "[]",
                    () -> JsonPlaces.below(place.get(), String.valueOf(index), at.get(index)),
                    found);
        }
        for (Map.Entry<String, JsonNode> member : at.properties()) {
            String below = (path.isEmpty() ? "" : path + ".") + member.getKey();
            Asked known = asked.keys().get(member.getKey());
            if (known == null) {
                found.accept(new Unknown(below, JsonPlaces.key(place.get(), member.getKey()), member.getValue()));
            } else {
                findUnknown(
                        member.getValue(),
                        known,
                        below,
                        () -> JsonPlaces.below(place.get(), member.getKey(), member.getValue()),
                        found);
            }
        }
    }

    /** Whether the other is the same, but for more keys in its objects. */
    public boolean isPartOf(JsonValue other) {
        return isPartOf(node, other.node);
    }

    private static boolean isPartOf(JsonNode part, JsonNode whole) {
        if (part.isObject()) {
            return whole.isObject()
                    && part.propertyStream()
                            .allMatch(member -> isPartOf(member.getValue(), whole.path(member.getKey())));
        }
        return part.isArray()
                ? whole.isArray()
                        && part.size() == whole.size()
                        && IntStream.range(0, part.size()).allMatch(i -> isPartOf(part.get(i), whole.get(i)))
                : part.equals(whole);
    }

    public FileProblem problem(String cause) {
        return new FileProblem(file, place(), cause);
    }

    private String place() {
        return path().replaceFirst("^\\.", "");
    }

    private String path() {
        return parent == null ? "" : parent.path() + step;
    }

    private void expect(boolean holds, String what) {
        if (!holds) {
            String found = node.isContainerNode() ? (node.isArray() ? "a list" : "an object") : node.toString();
            throw problem("must be " + what + ", not " + (found.length() > 40 ? found.substring(0, 40) + "…" : found));
        }
    }

    public boolean isText() {
        return node.isTextual();
    }
}
