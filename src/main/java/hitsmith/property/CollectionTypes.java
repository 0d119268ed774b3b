package hitsmith.property;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists, sets and maps of values. They differ most in how two people's changes are merged. */
public final class CollectionTypes {
    private static final int MOST_SPOKEN = 4;

    private CollectionTypes() {}

    /** A list that is merged as one value. */
    public static <V> ValueType<List<V>> list(ValueType<V> item) {
        return new Items<>(item, List::copyOf, null);
    }

    /** A list whose items are known by a key, and are merged one by one. */
    public static <V> ValueType<List<V>> keyed(ValueType<V> item, Function<V, Object> key) {
        return new Items<>(item, List::copyOf, key);
    }

    /** A list that each side adds to and takes from, in which repeats mean nothing. */
    public static <V> ValueType<List<V>> distinct(ValueType<V> item) {
        return keyed(item, value -> value);
    }

    public static <V> ValueType<Set<V>> set(ValueType<V> item) {
        return new Items<>(item, Set::copyOf, value -> value);
    }

    private record Items<V, C extends Collection<V>>(
            ValueType<V> item,
            Function<List<V>, C> collector,
            @Nullable Function<V, Object> key) implements ValueType<C> {
        @Override
        public Object write(C values, Encoding encoding) {
            return values.stream().map(value -> item.write(value, encoding)).toList();
        }

        @Override
        public C read(JsonValue json, Encoding encoding) {
            return collector.apply(json.list(one -> item.read(one, encoding)));
        }

        @Override
        public JsonObject schema() {
            JsonObject each = item.schema();
            return (each.oneLine() ? JsonObject.line() : JsonObject.block())
                    .put("type", "array")
                    .put("items", each);
        }

        @Override
        public String words(C values) {
            return spoken(
                    values.stream().limit(MOST_SPOKEN + 1).map(item::words).toList());
        }

        @Override
        public C merged(Merge<C> merge) {
            Function<V, Object> identity = key;
            return identity == null
                    ? ValueType.super.merged(merge)
                    : collector.apply(ListMerge.of(
                            merge.part("", List::copyOf),
                            false,
                            identity,
                            value -> identity.apply(value) instanceof Record
                                    ? ""
                                    : identity.apply(value).toString(),
                            item::merged));
        }
    }

    private static String spoken(List<String> items) {
        return items.isEmpty()
                ? "none"
                : items.size() > MOST_SPOKEN || items.contains("") ? "" : String.join(", ", items);
    }

    /** Values by name, merged one by one. */
    public static <V> ValueType<Map<String, V>> map(ValueType<V> item) {
        return map(item, name -> name, name -> name);
    }

    /** The same, with keys that {@code name} and {@code key} turn into text and back. */
    public static <K, V> ValueType<Map<K, V>> map(
            ValueType<V> item, Function<K, String> name, Function<String, K> key) {
        return new Entries<>(item, name, key);
    }

    private record Entries<K, V>(ValueType<V> item, Function<K, String> name, Function<String, K> key)
            implements ValueType<Map<K, V>> {
        @Override
        public Object write(Map<K, V> values, Encoding encoding) {
            JsonObject json = JsonObject.line();
            values.forEach((one, value) -> json.put(name.apply(one), item.write(value, encoding)));
            return json;
        }

        @Override
        public Map<K, V> read(JsonValue json, Encoding encoding) {
            Map<K, V> values = new HashMap<>();
            json.members()
                    .forEach((one, value) ->
                            values.put(key.apply(one), value.as(member -> item.read(member, encoding))));
            return values;
        }

        @Override
        public JsonObject schema() {
            JsonObject each = item.schema();
            return (each.oneLine() ? JsonObject.line() : JsonObject.block())
                    .put("type", "object")
                    .put("additionalProperties", each);
        }

        @Override
        public String words(Map<K, V> values) {
            return spoken(values.entrySet().stream()
                    .limit(MOST_SPOKEN + 1)
                    .map(entry -> item.words(entry.getValue()).isEmpty()
                            ? ""
                            : name.apply(entry.getKey()) + " = " + item.words(entry.getValue()))
                    .toList());
        }

        @Override
        public Map<K, V> merged(Merge<Map<K, V>> merge) {
            return ListMerge.<Map.Entry<K, V>, K>of(
                            merge.part("", values -> List.copyOf(values.entrySet())),
                            false,
                            Map.Entry::getKey,
                            entry -> name.apply(entry.getKey()),
                            both -> Map.entry(both.ours().getKey(), item.merged(both.part("", Map.Entry::getValue))))
                    .stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        }
    }
}
