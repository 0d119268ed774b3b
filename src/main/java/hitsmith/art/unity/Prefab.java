package hitsmith.art.unity;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.art.clip.ReadContext;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonValue;
import hitsmith.io.json.YamlFile;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A prefab's objects and components, with those of the prefabs that it is a variant of, or holds. */
final class Prefab {
    private static final int MOST_DEPTH = 8;
    private static final int MOST_OBJECTS = 50_000;

    private Prefab() {}

    /** By their ids. Each has one key, its class. */
    static Map<String, JsonValue> objects(Path file, Guids guids, ReadContext reading, int depth) {
        Limits.require("the number of prefabs within one another", depth, 0, MOST_DEPTH);
        List<YamlFile.Document> documents = YamlFile.documents(reading.uses(file));
        // A stub stands for an object of an inner prefab, so that the outer one can refer to it.
        Map<List<String>, String> stubs = new HashMap<>();
        Map<String, JsonValue> objects = new LinkedHashMap<>();
        for (YamlFile.Document document : documents) {
            document.body().members().values().forEach(values -> {
                if (id(values, "m_PrefabInstance").equals("0")) {
                    objects.put(document.id(), document.body());
                } else {
                    stubs.put(
                            List.of(id(values, "m_PrefabInstance"), id(values, "m_CorrespondingSourceObject")),
                            document.id());
                }
            });
        }
        for (YamlFile.Document document : documents) {
            JsonValue instance = document.body().get("PrefabInstance");
            Path source = instance.present() ? source(instance.get("m_SourcePrefab"), guids, reading) : null;
            if (source != null) {
                UnaryOperator<String> outer =
                        id -> stubs.getOrDefault(List.of(document.id(), id), idWithin(document.id(), id));
                Map<String, JsonValue> inner = objects(source, guids, reading, depth + 1);
                modify(inner, instance.get("m_Modification"));
                inner.forEach((id, body) -> {
                    body.members()
                            .values()
                            .forEach(values -> Stream.of("m_GameObject", "m_Father")
                                    .filter(key -> values.get(key).present())
                                    .forEach(key -> {
                                        String target = id(values, key).equals("0")
                                                ? id(instance.get("m_Modification"), "m_TransformParent")
                                                : outer.apply(id(values, key));
                                        values.rewritten(
                                                node -> node.putObject(key).put("fileID", target));
                                    }));
                    objects.put(outer.apply(id), body);
                });
                Limits.require("the number of objects", objects.size(), 0, MOST_OBJECTS);
            }
        }
        return objects;
    }

    private static String id(JsonValue values, String key) {
        return values.get(key).get("fileID").text("0");
    }

    /** Unity makes the id of an inner object from its own and its instance's. */
    private static String idWithin(String instance, String id) {
        try {
            return String.valueOf((Long.parseLong(instance) ^ Long.parseLong(id)) & Long.MAX_VALUE);
        } catch (NumberFormatException malformed) {
            throw new InputProblem("'" + id + "' or '" + instance + "' is not the id of an object");
        }
    }

    private static @Nullable Path source(JsonValue reference, Guids guids, ReadContext reading) {
        Path meta = guids.find(reference.file(), reference.get("guid").text(""));
        Path source = meta == null ? null : meta.resolveSibling(FileNames.stem(meta));
        if (source == null || !FileNames.extension(source).equals("prefab")) {
            reading.warn(reference.file(), "a prefab that it is based on, or holds, was not found, and is left out");
            return null;
        }
        return source;
    }

    private static void modify(Map<String, JsonValue> objects, JsonValue modification) {
        for (JsonValue change : modification.get("m_Modifications").items()) {
            List<String> steps = List.of(change.get("propertyPath").text("").split("\\.", -1));
            JsonValue body = objects.get(id(change, "target"));
            if (body != null && !steps.contains("Array")) {
                body.members().values().forEach(values -> values.rewritten(node -> set(node, steps, change)));
            }
        }
        Stream.of("m_RemovedComponents", "m_RemovedGameObjects")
                .flatMap(key -> modification.get(key).items().stream())
                .map(removed -> removed.get("fileID").text("0"))
                .forEach(removed -> objects.entrySet()
                        .removeIf(object -> object.getKey().equals(removed)
                                || object.getValue().members().values().stream()
                                        .anyMatch(values ->
                                                id(values, "m_GameObject").equals(removed))));
    }

    private static void set(ObjectNode values, List<String> steps, JsonValue change) {
        String key = steps.get(0);
        if (steps.size() > 1) {
            set(
                    values.get(key) instanceof ObjectNode inner ? inner : values.putObject(key),
                    steps.subList(1, steps.size()),
                    change);
        } else if (change.get("objectReference").get("guid").present()) {
            values.putObject(key)
                    .put("guid", change.get("objectReference").get("guid").text());
        } else if (values.path(key).isNumber()) {
            values.put(key, change.get("value").number(0));
        } else if (!values.path(key).isContainerNode()) {
            values.put(key, change.get("value").text(""));
        }
    }
}
