package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.clip.SceneParts;
import hitsmith.io.json.JsonFile;
import hitsmith.model.BoxKind;
import hitsmith.model.Names;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.NodeRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which of a scene's collision shapes are on at a moment, and where they lie. */
final class SceneBoxes {
    private static final Pattern SWITCHING = Pattern.compile("disabled|monitoring|monitorable|polygon|shape(:.*)?");
    private static final Pattern BOXING = Pattern.compile(SWITCHING.pattern() + "|" + Tracks.MEASURES.pattern());

    private final CollisionShapes shapes;
    private final List<ScenePart> areas;
    private final Set<String> clips;
    /** Hitboxes that are on only while an attack keys them, however the scene was saved. */
    private final Set<String> spent = new HashSet<>();
    /** Hitboxes that no animation switches, so that a script must. */
    private final List<String> scripted = new ArrayList<>();
    /** Other shapes that are saved as off, and that no animation switches on. A script does that when the game starts. */
    private final Set<String> alwaysOn = new HashSet<>();

    /** {@code clips} are the names of all that the scene can play. */
    SceneBoxes(
            Path file,
            SceneTree tree,
            Map<String, Tracks> timelines,
            Set<String> clips,
            GodotFiles files,
            SceneParts parts,
            Consumer<String> warn) {
        shapes = new CollisionShapes(files, warn);
        AreaRoles roles = new AreaRoles(file, tree, timelines, files);
        areas = roles.all(clips.stream().anyMatch(Names::soundsLikeAnAttack)).stream()
                .map(parts::add)
                .filter(part -> !part.is(NodeRole.Type.NONE))
                .toList();
        Predicate<String> unkeyed =
                node -> timelines.values().stream().noneMatch(timeline -> keys(timeline, node, SWITCHING));
        List<String> hits = areas.stream()
                .filter(part -> part.is(NodeRole.Type.HIT))
                .map(ScenePart::path)
                .toList();
        List<String> loose = hits.stream().filter(unkeyed).toList();
        timelines.forEach((name, timeline) ->
                timeline.calls.removeIf(call -> switchByCall(file, timeline, call, meantFor(name, loose, clips))));

        for (String node : areas.stream().map(ScenePart::path).toList()) {
            if (!hits.contains(node)) {
                if (roles.switchingOn(node).isEmpty() && unkeyed.test(node)) {
                    alwaysOn.add(node);
                }
            } else if (unkeyed.test(node)) {
                boolean contact = !roles.offAtRest(node)
                        && (clips.stream().noneMatch(Names::soundsLikeAnAttack)
                                || node.toLowerCase(Locale.ROOT).matches(".*(contact|touch).*"));
                if (!contact) {
                    scripted.add(node);
                }
            } else if (roles.switchingOn(node).stream()
                    .anyMatch(name -> Names.soundsLikeAnAttack(name)
                            || AreaRoles.endsOff(requireNonNull(timelines.get(name)), node))) {
                spent.add(node);
            }
        }
        this.clips = clips;
    }

    /** A call such as {@code enable_hitbox} becomes a key. Returns whether this one did. */
    private static boolean switchByCall(Path file, Tracks timeline, Tracks.Call call, List<String> hitboxes) {
        Boolean on = PartNames.switches(call.method());
        List<String> own = hitboxes.stream()
                .filter(node -> SceneTree.lineage(node).contains(call.node()))
                .toList();
        List<String> switched =
                !own.isEmpty() ? own : PartNames.aboutHitboxes(call.method()) ? hitboxes : List.<String>of();
        if (on == null || switched.isEmpty()) {
            return false;
        }
        switched.forEach(node -> timeline.key(node, "disabled", call.time(), JsonFile.of(file, !on)));
        return true;
    }

    /** The shapes that are named after an animation, or else those that are named after none. */
    private static List<String> meantFor(String clip, List<String> nodes, Set<String> clips) {
        BiPredicate<String, String> named = (node, name) -> !name.matches("(?i)hit|attack")
                && node.toLowerCase(Locale.ROOT)
                        .replaceAll("[_ -]", "")
                        .contains(name.toLowerCase(Locale.ROOT).replaceAll("[_ -]", ""));
        List<String> own = nodes.stream().filter(node -> named.test(node, clip)).toList();
        return !own.isEmpty()
                ? own
                : nodes.stream()
                        .filter(node -> clips.stream().noneMatch(other -> named.test(node, other)))
                        .toList();
    }

    /** The shape and its area. What is further up moves the whole fighter. */
    private static boolean keys(Tracks timeline, String box, Pattern properties) {
        return SceneTree.lineage(box).stream().limit(2).anyMatch(step -> timeline.keys(step, properties));
    }

    boolean keyedIn(Tracks timeline) {
        return nodesOfBoxes().anyMatch(box -> keys(timeline, box, BOXING));
    }

    private Stream<String> nodesOfBoxes() {
        return areas.stream().filter(part -> part.kind() != null).map(ScenePart::path);
    }

    /** The boxes, and the nodes that carry them. */
    Stream<String> nodes() {
        return nodesOfBoxes().flatMap(box -> SceneTree.lineage(box).stream());
    }

    Stream<Double> changes(Tracks timeline) {
        return nodes().flatMap(node -> timeline.changes(node, BOXING));
    }

    /** Gives a frame of a clip its boxes. {@code shown} is told the path of each shape that is on, and {@code placed} gets each that is or may be. */
    Cel boxed(
            Cel cel,
            String clip,
            SceneState state,
            ScenePicture picture,
            Consumer<String> shown,
            Map<String, Shape> placed) {
        Map<BoxKind, List<Shape>> boxes = new HashMap<>();
        Map<String, Shape> whenActive = new LinkedHashMap<>();
        meantFor(clip, scripted, clips)
                .forEach(node -> whenActive.compute(node, (any, none) -> shape(state, node, picture)));
        for (ScenePart area : areas) {
            BoxKind kind = area.kind();
            Shape shape = scripted.contains(area.path()) || off(state, area.path())
                    ? null
                    : shape(state, area.path(), picture);
            if (kind != null && !scripted.contains(area.path())) {
                boxes.computeIfAbsent(kind, any -> new ArrayList<>())
                        .addAll(Stream.ofNullable(shape).toList());
            }
            if (shape != null) {
                shown.accept(area.path());
                placed.put(area.path(), shape);
            }
        }
        // An animation that keys no hitbox may still be one whose script switches these on.
        boolean byScript = !whenActive.isEmpty()
                && nodesOfBoxes().noneMatch(node -> spent.contains(node) && keys(state.playing(), node, SWITCHING))
                && boxes.getOrDefault(BoxKind.HIT, List.of()).isEmpty()
                && (!boxes.containsKey(BoxKind.HIT) || Names.soundsLikeAnAttack(clip));
        if (byScript) {
            boxes.remove(BoxKind.HIT);
            placed.putAll(whenActive);
        }
        return cel.withBoxes(boxes)
                .withWhenActive(byScript ? List.copyOf(whenActive.values()) : List.of())
                .withLanes(cel.lanes()
                        .withInvulnerable(
                                cel.lanes().invulnerable() || List.of().equals(boxes.get(BoxKind.HURT))));
    }

    /** Around all the shapes that are the body; null if there are none. */
    @Nullable
    Rect pushbox(SceneState state, ScenePicture picture) {
        return Shape.around(areas.stream()
                .filter(area -> area.is(NodeRole.Type.PUSH) && !off(state, area.path()))
                .flatMap(area -> Stream.ofNullable(shape(state, area.path(), picture)))
                .toList());
    }

    private @Nullable Shape shape(SceneState state, String box, ScenePicture picture) {
        return shapes.shape(
                state,
                box,
                within -> state.place(box, within)
                        .times(1 / picture.pixel().x(), 1 / picture.pixel().y())
                        .plus(picture.pivot())
                        .rounded(),
                state.step(box, 0, 1).length() / picture.pixel().y());
    }

    private boolean off(SceneState state, String box) {
        List<String> lineage = SceneTree.lineage(box);
        boolean unswitched = lineage.stream()
                .allMatch(step -> AreaRoles.SWITCHES.stream()
                        .allMatch(key -> state.playing().waits(step, key, state.time())));
        boolean spare = areas.stream()
                .anyMatch(other -> !other.path().equals(box)
                        && SceneTree.join(other.path(), "..").equals(SceneTree.join(box, ".."))
                        && !state.on(other.path(), "disabled", false));
        return (state.on(box, "disabled", false) && (spare || !alwaysOn.contains(box)))
                || (spent.contains(box) && unswitched)
                || lineage.stream().anyMatch(area -> switchedOff(state, area));
    }

    /** An Area2D is often only watched or only watching, so a switch counts only where a track keys it. */
    private static boolean switchedOff(SceneState state, String area) {
        return Stream.of("monitoring", "monitorable")
                .anyMatch(key -> (state.playing().at(area, key, 0) != null
                                || state.reset().at(area, key, 0) != null)
                        && !state.on(area, key, true));
    }
}
