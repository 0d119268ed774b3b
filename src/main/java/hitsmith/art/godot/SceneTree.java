package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.exported.ExportRecord;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scene's nodes by their paths, with those of the scenes that it inherits and instances. The root's path is empty. */
final class SceneTree {
    private static final int MOST_NODES = 50_000;
    private static final int MOST_DEPTH = 16;
    private static final Pattern ANIMATING = Pattern.compile("libraries(/.*)?|anims/.*|sprite_frames|frames");

    private static final class Node {
        final Map<String, JsonValue> properties = new LinkedHashMap<>();
        final List<String> sources = new ArrayList<>();
        String type = "";
        boolean own;
    }

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Deque<Path> open = new ArrayDeque<>();
    private final GodotFiles files;
    private final ReadContext reading;
    private final JsonValue absent;
    private int visited;

    SceneTree(Path file, GodotFiles files, ReadContext reading) {
        this.files = files;
        this.reading = reading;
        absent = JsonFile.of(file, Map.of()).get("");
        add(file, "", true);
    }

    private void add(Path file, String at, boolean own) {
        List<GodotText.Section> sections = files.sections(file);
        open.push(FileNames.absolute(file));
        for (GodotText.Section section : sections) {
            if (section.kind().equals("node")) {
                Limits.require("the number of nodes", ++visited, 0, MOST_NODES);
                JsonValue heading = section.heading();
                boolean root = !heading.get("parent").present();
                String path = root
                        ? at
                        : join(
                                at,
                                heading.get("parent").text() + "/"
                                        + heading.get("name").text());
                Node node = nodes.computeIfAbsent(path, any -> new Node());
                if (heading.get("instance").present()) {
                    node.sources.add(files.name(heading.get("instance")));
                    instance(heading.get("instance"), path, own && root);
                }
                Map<String, JsonValue> properties = section.properties().members();
                node.properties.putAll(properties);
                node.type = section.type().isEmpty() ? node.type : section.type();
                node.own |= own
                        && (!section.type().isEmpty()
                                || properties.keySet().stream().anyMatch(ANIMATING.asMatchPredicate()));
            }
        }
        open.pop();
    }

    /** A scene that was copied out of its project can still be read for what it holds itself. */
    private void instance(JsonValue reference, String at, boolean own) {
        Path scene;
        try {
            // A fighter that Hitsmith exported, and that the scene now holds, is not more art.
            if (!at.isEmpty() && ExportRecord.lists(files.external(reference))) {
                return;
            }
            scene = files.scene(reference);
        } catch (FileProblem unreadable) {
            reading.warn(reference.file(), "the nodes of another scene were left out: " + unreadable.getMessage());
            return;
        }
        if (open.contains(FileNames.absolute(scene)) || open.size() > MOST_DEPTH) {
            throw reference.problem("the scene holds itself, or scenes more than " + MOST_DEPTH + " deep");
        }
        add(scene, at, own);
    }

    Set<String> paths() {
        return nodes.keySet();
    }

    String type(String node) {
        return nodes.containsKey(node) ? node(node).type : "";
    }

    /** False for what an instanced child brings with it, such as a speech bubble's animations. */
    boolean own(String node) {
        return node(node).own;
    }

    Map<String, JsonValue> properties(String node) {
        return nodes.containsKey(node) ? node(node).properties : Map.of();
    }

    JsonValue get(String node, String property) {
        return properties(node).getOrDefault(property, absent);
    }

    /** The names of the scenes that a node is an instance of, and of its script. */
    Stream<String> sources(String node) {
        return !nodes.containsKey(node)
                ? Stream.empty()
                : Stream.concat(node(node).sources.stream(), Stream.of(files.name(get(node, "script"))));
    }

    private Node node(String path) {
        return requireNonNull(nodes.get(path));
    }

    /** Where a NodePath leads. One that starts with {@code %} names a node wherever it is. */
    String find(String from, String path) {
        if (!path.startsWith("%")) {
            return join(from, path);
        }
        String[] steps = path.substring(1).split("/", 2);
        return paths().stream()
                .filter(node -> name(node).equals(steps[0]) && Vector.on(get(node, "unique_name_in_owner"), false))
                .findFirst()
                .map(node -> join(node, steps.length > 1 ? steps[1] : ""))
                .orElse(path);
    }

    static String name(String node) {
        return node.substring(node.lastIndexOf('/') + 1);
    }

    /** A node, and those above it but for the root. */
    static List<String> lineage(String node) {
        return Stream.iterate(node, path -> !path.isEmpty(), path -> join(path, ".."))
                .toList();
    }

    static String join(String from, String path) {
        Deque<String> steps = new ArrayDeque<>();
        Pattern.compile("/")
                .splitAsStream(from + "/" + path)
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .forEach(step -> {
                    if (step.equals("..")) {
                        steps.pollLast();
                    } else {
                        steps.add(step);
                    }
                });
        return String.join("/", steps);
    }

    /** A path as Godot writes it, with a full stop for the root. */
    static String shown(String node) {
        return node.isEmpty() ? "." : node;
    }
}
