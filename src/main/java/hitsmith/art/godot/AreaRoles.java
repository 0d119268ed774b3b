package hitsmith.art.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.FileTree;
import hitsmith.model.Names;
import hitsmith.model.source.NodeRole;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guesses what each collision shape of a scene is, from its names, its layers, and what the animations do with it. */
final class AreaRoles {
    static final List<String> SWITCHES = List.of("disabled", "monitoring", "monitorable");

    private static final String UNKNOWN = "nothing says what it is for";
    private static final Pattern LAYER = Pattern.compile("(?m)^2d_physics/layer_(\\d{1,2})=\"(.*)\"");
    private static final Pattern CLASS = Pattern.compile("(?m)\\b(?:class_name|extends|class)\\s+(\\w+)");

    private final SceneTree tree;
    private final Map<String, Tracks> timelines;
    private final GodotFiles files;
    private final Map<Integer, String> layers = new TreeMap<>();

    AreaRoles(Path file, SceneTree tree, Map<String, Tracks> timelines, GodotFiles files) {
        this.tree = tree;
        this.timelines = timelines;
        this.files = files;
        Stream.iterate(FileNames.folder(file), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve("project.godot"))
                .filter(Files::isRegularFile)
                .limit(1)
                .filter(project -> project.toFile().length() > 0)
                .flatMap(project -> LAYER.matcher(new String(FileContents.bytes(project), UTF_8))
                        .results())
                .forEach(layer -> layers.put(Integer.valueOf(layer.group(1)), layer.group(2)));
    }

    /** {@code attacks} is whether any animation is named like an attack. */
    List<ScenePart> all(boolean attacks) {
        List<ScenePart> guessed = tree.paths().stream()
                .filter(node -> tree.type(node).matches("Collision(Shape|Polygon)2D")
                        || tree.get(node, "shape").isObject())
                .filter(node -> !tree.type(node).matches("ShapeCast2D|.*3D"))
                .map(this::guess)
                .toList();
        // A fighter that attacks has a hitbox, so where none waits to be switched on, an unnamed area that does is the
        // one.
        boolean waiting = guessed.stream()
                .anyMatch(part -> part.is(NodeRole.Type.HIT)
                        && (offAtRest(part.path()) || !switchingOn(part.path()).isEmpty()));
        List<ScenePart> unnamed = guessed.stream()
                .filter(part -> part.reason().equals(UNKNOWN)
                        && offAtRest(part.path())
                        && switchingOn(part.path()).isEmpty())
                .toList();
        boolean scripted = attacks && !waiting && unnamed.size() == 1;
        List<ScenePart> parts = guessed.stream()
                .map(part -> (scripted && unnamed.contains(part))
                        ? part(part.path(), NodeRole.HIT, "it is off until a script switches it on")
                        : part)
                .toList();
        // Some games call the area that deals damage a hurtbox, and the one that takes it a hitbox.
        boolean swapped =
                parts.stream().anyMatch(part -> part.is(NodeRole.Type.HURT) && onlyAttacksSwitchOn(part.path()))
                        || (scripted && parts.stream().noneMatch(part -> part.is(NodeRole.Type.HURT)));
        return parts.stream()
                .map(part -> {
                    if (swapped && part.is(NodeRole.Type.HURT) && onlyAttacksSwitchOn(part.path())) {
                        return part(part.path(), NodeRole.HIT, "only attacks switch it on");
                    }
                    return swapped
                                    && part.is(NodeRole.Type.HIT)
                                    && !offAtRest(part.path())
                                    && switchingOn(part.path()).isEmpty()
                            ? part(part.path(), NodeRole.HURT, "it is always on")
                            : part;
                })
                .map(part -> part.heldBy(holder(part.path())))
                .toList();
    }

    /** A body's shapes are what it stands on, so only an area's are stood in for. A node has no type if its scene is missing. */
    private @Nullable String holder(String shape) {
        String owner = SceneTree.join(shape, "..");
        return tree.type(owner).matches("Area2D|") ? SceneTree.shown(owner) : null;
    }

    private static ScenePart part(String node, NodeRole role, String reason) {
        return ScenePart.of(node, ScenePart.Sort.AREA, role, reason);
    }

    private ScenePart guess(String node) {
        String owner = SceneTree.join(node, "..");
        List<String> lineage = SceneTree.lineage(node);
        List<String> names = Stream.of(
                        lineage.stream().map(SceneTree::name), lineage.stream().flatMap(tree::sources), classes(owner))
                .flatMap(Function.identity())
                .toList();
        boolean body = tree.type(owner).matches(".*Body2D");
        // A name that says "hitbox" outright counts for more than one that only suggests it.
        Optional<String> name = names.stream()
                .filter(one -> ArtMark.kindNamed(one) != null)
                .findFirst()
                .or(() -> names.stream()
                        .filter(one -> !body && PartNames.area(one) != null)
                        .findFirst());
        if (name.isPresent()) {
            return part(node, requireNonNull(PartNames.area(name.get())), PartNames.reasonFor(name.get()));
        }
        if (body) {
            return owner.isEmpty() || tree.own(owner)
                    ? part(node, NodeRole.PUSH, "the body's own shape")
                    : part(node, NodeRole.NONE, "another body's shape");
        }
        if (onlyAttacksSwitchOn(node)) {
            return part(node, NodeRole.HIT, "only attacks switch it on");
        }
        long bits = (long) tree.get(owner, "collision_layer").number(1);
        return layers.entrySet().stream()
                .filter(layer -> (bits >> (layer.getKey() - 1) & 1) != 0)
                .map(Map.Entry::getValue)
                .filter(layer -> PartNames.area(layer) != null)
                .findFirst()
                .map(layer -> part(node, requireNonNull(PartNames.area(layer)), "on the layer " + layer))
                .orElse(part(node, NodeRole.NONE, UNKNOWN));
    }

    /** The class that an area's script declares, and the one that it extends. */
    private Stream<String> classes(String area) {
        try {
            return area.isEmpty()
                            || !tree.get(area, "script").get("ExtResource").present()
                    ? Stream.empty()
                    : CLASS.matcher(FileTree.head(files.external(tree.get(area, "script"))))
                            .results()
                            .map(found -> found.group(1));
        } catch (FileProblem missing) {
            return Stream.empty();
        }
    }

    private boolean onlyAttacksSwitchOn(String node) {
        List<String> switching = switchingOn(node);
        return !switching.isEmpty()
                && switching.stream().allMatch(Names::soundsLikeAnAttack)
                && (offAtRest(node)
                        || switching.stream().allMatch(name -> endsOff(requireNonNull(timelines.get(name)), node)));
    }

    boolean offAtRest(String node) {
        return Vector.on(tree.get(node, "disabled"), false)
                || !Vector.on(tree.get(SceneTree.join(node, ".."), "monitoring"), true);
    }

    /** The animations that switch a shape on. */
    List<String> switchingOn(String node) {
        return timelines.entrySet().stream()
                .filter(timeline -> states(timeline.getValue(), node).anyMatch(keys -> keys.contains(true)))
                .map(Map.Entry::getKey)
                .toList();
    }

    static boolean endsOff(Tracks timeline, String node) {
        return states(timeline, node).anyMatch(keys -> keys.contains(true) && !keys.get(keys.size() - 1));
    }

    /** For each switch of a shape or of what holds it, whether each of its keys leaves the shape on. */
    private static Stream<List<Boolean>> states(Tracks timeline, String node) {
        return SceneTree.lineage(node).stream()
                .flatMap(step -> SWITCHES.stream()
                        .map(key -> timeline.switches(step, key).stream()
                                .map(value -> value != key.equals("disabled"))
                                .toList()));
    }
}
