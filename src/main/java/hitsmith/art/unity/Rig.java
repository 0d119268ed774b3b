package hitsmith.art.unity;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.ReadContext;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects under an Animator, as a prefab has them at rest. Their paths start from the Animator's own object. Clips that are opened alone have an empty rig. */
final class Rig {
    static final Rig NONE = new Rig();

    /** Unity's numbers for the colliders that can be boxes. */
    static final Map<String, Integer> COLLIDERS =
            Map.of("BoxCollider2D", 61, "CircleCollider2D", 58, "CapsuleCollider2D", 70, "PolygonCollider2D", 60);

    /** A component of an object. */
    record Component(String path, int type) {}

    private final Map<Component, JsonValue> components = new LinkedHashMap<>();
    private @Nullable JsonValue controller;

    private Rig() {}

    /** The first Animator that has a controller is the fighter's. Objects that are not under it have paths that start with {@code ..}. */
    static Rig of(Path prefab, Guids guids, ReadContext reading) {
        Map<String, JsonValue> objects = Prefab.objects(prefab, guids, reading, 0);
        Map<String, JsonValue> transforms = new HashMap<>();
        objects.values().stream()
                .map(body -> body.get("Transform"))
                .filter(JsonValue::present)
                .forEach(transform -> transforms.put(owner(transform), transform));
        Rig rig = new Rig();
        JsonValue animator = objects.values().stream()
                .map(body -> body.get("Animator"))
                .filter(one -> one.get("m_Controller").get("guid").present())
                .findFirst()
                .orElseThrow(() -> new FileProblem(prefab, "it has no Animator with a controller"));
        rig.controller = animator.get("m_Controller");

        Function<String, List<String>> lineage = object -> Stream.iterate(
                        object,
                        transforms::containsKey,
                        child -> Optional.ofNullable(objects.get(requireNonNull(transforms.get(child))
                                        .get("m_Father")
                                        .get("fileID")
                                        .text("0")))
                                .map(body -> owner(body.get("Transform")))
                                .orElse(""))
                .limit(transforms.size())
                .toList();
        List<String> above = lineage.apply(owner(animator));
        UnaryOperator<String> path = object -> {
            List<String> steps = new ArrayList<>(lineage.apply(object).stream()
                    .takeWhile(step -> !above.contains(step))
                    .map(step -> objects.containsKey(step)
                            ? requireNonNull(objects.get(step))
                                    .get("GameObject")
                                    .get("m_Name")
                                    .text("")
                            : "")
                    .toList());
            steps.addAll(Collections.nCopies(
                    lineage.apply(object).stream()
                            .filter(above::contains)
                            .findFirst()
                            .map(above::indexOf)
                            .orElse(0),
                    ".."));
            Collections.reverse(steps);
            return String.join("/", steps);
        };
        objects.forEach((id, body) -> body.members().forEach((name, values) -> {
            Integer type = name.equals("GameObject")
                    ? Integer.valueOf(Curves.OBJECT)
                    : name.equals("Transform")
                            ? Integer.valueOf(Curves.TRANSFORM)
                            : name.equals("SpriteRenderer") ? Integer.valueOf(Curves.RENDERER) : COLLIDERS.get(name);
            if (type != null && transforms.containsKey(type == Curves.OBJECT ? id : owner(values))) {
                rig.components.putIfAbsent(
                        new Component(path.apply(type == Curves.OBJECT ? id : owner(values)), type), values);
            }
        }));
        return rig;
    }

    private static String owner(JsonValue component) {
        return component.get("m_GameObject").get("fileID").text("0");
    }

    JsonValue controller() {
        return requireNonNull(controller);
    }

    Stream<Component> colliders() {
        return components.keySet().stream().filter(component -> COLLIDERS.containsValue(component.type));
    }

    Optional<JsonValue> values(Component component) {
        return Optional.ofNullable(components.get(component));
    }

    /** An attribute is spelled as clips spell it, such as {@code m_Size.x}. */
    OptionalDouble value(Curves.Target target) {
        JsonValue value = components.get(new Component(target.path(), target.type()));
        for (String step : target.attribute().split("\\.", -1)) {
            value = value == null ? null : value.get(step);
        }
        return (value == null || !value.present()) ? OptionalDouble.empty() : OptionalDouble.of(value.number());
    }
}
