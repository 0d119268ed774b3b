package hitsmith.art.godot;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value tracks of one of an AnimationPlayer's animations. */
final class Tracks {
    static final Tracks NONE = new Tracks();
    /** The properties that place a node or size its shape. */
    static final Pattern MEASURES =
            Pattern.compile("(position|scale|offset|rotation|rotation_degrees)(:[xy])?|shape:.*");

    private static final Pattern SETTER = Pattern.compile("set_(disabled|monitoring|monitorable|visible|frame|flip_h)");

    record Target(String node, String property) {}

    /** A method that a track calls, or a sound that it plays. */
    record Call(String node, String method, double time) {}

    final List<Call> calls = new ArrayList<>();

    private final Map<Target, NavigableMap<Double, JsonValue>> tracks = new HashMap<>();
    private final Set<Target> sliding = new HashSet<>();
    private final Set<Target> curved = new HashSet<>();

    final double seconds;
    final boolean loop;
    final boolean backAndForth;

    private Tracks() {
        seconds = 0;
        loop = false;
        backAndForth = false;
    }

    /** {@code nodes} follows a track's path. Between two frames' keys, Godot 4 {@code rounds}, and Godot 3 does not. */
    Tracks(JsonValue animation, UnaryOperator<String> nodes, double speed, boolean rounds) {
        seconds = animation.get("length").number(1) / speed;
        loop = Vector.on(animation.get("loop_mode"), Vector.on(animation.get("loop"), false));
        backAndForth = animation.get("loop_mode").whole(0) == 2;
        for (int i = 0; animation.get("tracks/" + i + "/type").present(); i++) {
            String track = "tracks/" + i + "/";
            String[] path = animation.get(track + "path").text("").split(":", 2);
            String type = animation.get(track + "type").text();
            if (!animation.get(track + "enabled").flag(true)) {
                continue;
            }
            if (type.matches("method|audio")) {
                addCalls(nodes.apply(path[0]), animation.get(track + "keys"), speed);
            }
            if (path.length < 2) {
                continue;
            }
            Target target = new Target(nodes.apply(path[0]), path[1]);
            if (type.equals("bezier")) {
                curved.add(target);
            } else if (type.equals("value")) {
                JsonValue keys = animation.get(track + "keys");
                boolean slides = keys.get("update").whole(0) != 1
                        && animation.get(track + "interp").whole(1) != 0;
                boolean wraps = loop
                        && !backAndForth
                        && animation.get(track + "loop_wrap").flag(true);
                tracks.put(
                        target,
                        new Keys(keys, speed)
                                .timed(
                                        slides && path[1].matches("frame|frame_coords"),
                                        rounds,
                                        wraps && path[1].matches("frame|frame_coords") ? seconds : 0));
                if (slides && MEASURES.matcher(path[1]).matches()) {
                    sliding.add(target);
                }
            }
        }
    }

    /** A call that only sets a property counts as a key of that property. */
    private void addCalls(String node, JsonValue keys, double speed) {
        List<JsonValue> values = keys.get("values").items();
        List<Double> times = keys.get("times").list(time -> exact(time.number() / speed));
        for (int i = 0; i < times.size(); i++) {
            String method = i < values.size() ? values.get(i).get("method").text("play") : "play";
            List<JsonValue> arguments =
                    i < values.size() ? values.get(i).get("args").items() : List.of();
            if (method.matches("set|set_deferred")
                    && arguments.size() == 2
                    && arguments.get(0).isText()) {
                key(node, arguments.get(0).text(), times.get(i), arguments.get(1));
            } else if (SETTER.matcher(method).matches() && arguments.size() == 1) {
                key(node, method.substring("set_".length()), times.get(i), arguments.get(0));
            } else if (method.matches("show|hide")) {
                key(node, "visible", times.get(i), JsonFile.of(keys.file(), method.equals("show")));
            } else {
                calls.add(new Call(node, method, times.get(i)));
            }
        }
    }

    void key(String node, String property, double time, JsonValue value) {
        tracks.computeIfAbsent(new Target(node, property), any -> new TreeMap<>())
                .put(time, value);
    }

    /** The properties that are keyed only to true and false, in a steady order. */
    List<Target> flags() {
        return tracks.entrySet().stream()
                .filter(track -> !track.getValue().isEmpty()
                        && track.getValue().values().stream()
                                .allMatch(value -> !value.isArray()
                                        && !value.isObject()
                                        && value.text("").matches("true|false")))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(Target::toString))
                .toList();
    }

    /** Takes in the tracks of another player's animation, which a script starts together with this. */
    Tracks adding(Tracks other) {
        other.sliding.stream().filter(target -> !tracks.containsKey(target)).forEach(sliding::add);
        other.tracks.forEach(tracks::putIfAbsent);
        curved.addAll(other.curved);
        calls.addAll(other.calls);
        return this;
    }

    /** Keys that were set on one line of the editor's grid differ in their last digits. */
    static double exact(double seconds) {
        return Math.round(seconds * 1000) / 1000.0;
    }

    /** The value at a time; null if the property has no track. */
    @Nullable
    JsonValue at(String node, String property, double time) {
        Target target = new Target(node, property);
        NavigableMap<Double, JsonValue> keys = tracks.get(target);
        if (keys == null || keys.isEmpty()) {
            return null;
        }
        Map.Entry<Double, JsonValue> last = requireNonNullElse(keys.floorEntry(time), keys.firstEntry());
        Map.Entry<Double, JsonValue> next = keys.higherEntry(last.getKey());
        if (next == null || time <= last.getKey() || !sliding.contains(target)) {
            return last.getValue();
        }
        double share = (time - last.getKey()) / (next.getKey() - last.getKey());
        return Keys.between(last.getValue(), next.getValue(), (a, b) -> a + (b - a) * share);
    }

    /** Whether a property's first key is yet to come. */
    boolean waits(String node, String property, double time) {
        return tracks.getOrDefault(new Target(node, property), new TreeMap<>()).floorKey(time) == null;
    }

    /** The times of a node's keys for these properties. */
    Stream<Double> changes(String node, Pattern properties) {
        return tracks.entrySet().stream()
                .filter(track -> track.getKey().node().equals(node)
                        && properties.matcher(track.getKey().property()).matches())
                .flatMap(track -> track.getValue().keySet().stream());
    }

    boolean keys(String node, Pattern properties) {
        return changes(node, properties).findAny().isPresent();
    }

    /** A switch's keys, in order. */
    List<Boolean> switches(String node, String property) {
        return tracks.getOrDefault(new Target(node, property), new TreeMap<>()).values().stream()
                .map(value -> Vector.on(value, false))
                .toList();
    }

    /** Whether a node moves or grows between its keys. */
    boolean slides(String node) {
        return sliding.stream()
                .filter(target -> target.node().equals(node))
                .anyMatch(target -> tracks.getOrDefault(target, new TreeMap<>()).values().stream()
                                .map(Keys::numbers)
                                .distinct()
                                .count()
                        > 1);
    }

    /** Whether a Bezier track, which is not read, places a node. */
    boolean curves(String node) {
        return curved.stream()
                .anyMatch(target -> target.node().equals(node)
                        && MEASURES.matcher(target.property()).matches());
    }
}
