package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.clip.SceneParts;
import hitsmith.model.Lanes;
import hitsmith.model.source.NodeRole;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tracks of a scene that are neither pictures nor boxes: calls, sounds and flags. */
final class SceneLanes {
    private static final Pattern READ_ELSEWHERE = Pattern.compile(
            "disabled|monitoring|monitorable|visible|flip_[hv]|centered|region_enabled|show_behind_parent");

    private final Map<String, ScenePart> tracks = new HashMap<>();

    SceneLanes(SceneTree tree, Collection<Tracks> timelines, SceneParts parts) {
        for (Tracks timeline : timelines) {
            for (Tracks.Call call : timeline.calls) {
                String event =
                        call.method().matches("play|emit") && !call.node().isEmpty()
                                ? SceneTree.name(call.node())
                                : call.method().replaceFirst("^_+(?=.)", "");
                add(
                        parts,
                        path(call),
                        PartNames.call(call.method(), event),
                        tree.type(call.node()).startsWith("Audio") ? "a sound" : "a method call");
            }
            for (Tracks.Target flag : flags(timeline).toList()) {
                boolean starts = flag.property().matches("playing|emitting")
                        && !tree.type(flag.node()).startsWith("AnimatedSprite")
                        && !flag.node().isEmpty();
                add(
                        parts,
                        path(flag),
                        starts
                                ? new NodeRole(NodeRole.Type.EVENT, SceneTree.name(flag.node()))
                                : PartNames.flag(flag.property()),
                        starts ? "a sound or an effect" : "a keyed flag");
            }
        }
    }

    private void add(SceneParts parts, String path, NodeRole role, String reason) {
        tracks.put(path, parts.add(ScenePart.of(path, ScenePart.Sort.TRACK, role, reason)));
    }

    private static Stream<Tracks.Target> flags(Tracks timeline) {
        return timeline.flags().stream()
                .filter(flag -> !READ_ELSEWHERE.matcher(flag.property()).matches());
    }

    private static String path(Tracks.Call call) {
        return SceneTree.shown(call.node()) + ":" + call.method() + "()";
    }

    private static String path(Tracks.Target flag) {
        return SceneTree.shown(flag.node()) + ":" + flag.property();
    }

    private ScenePart part(String path) {
        return requireNonNull(tracks.get(path));
    }

    /** A lane starts and ends on its own tick, so its keys start frames. An event stays on the drawing that it falls in. */
    Stream<Double> changes(Tracks timeline) {
        return flags(timeline)
                .filter(flag -> !part(path(flag)).is(NodeRole.Type.NONE)
                        && !part(path(flag)).is(NodeRole.Type.EVENT))
                .flatMap(flag -> timeline.changes(flag.node(), Pattern.compile(Pattern.quote(flag.property()))));
    }

    /** For the time from {@code from} up to {@code to}. A call that is made a lane lasts until one closes it, or to the end of its animation. */
    Lanes on(String clip, Tracks timeline, double from, double to, Consumer<String> shown) {
        DoublePredicate within = time -> time >= from && time < to;
        Stream<String> calls = timeline.calls.stream()
                .filter(call -> part(path(call)).is(NodeRole.Type.EVENT)
                        ? within.test(call.time())
                        : call.time() < to
                                && !PartNames.closed(
                                        call.method(),
                                        timeline.calls.stream()
                                                .filter(other -> other.time() > call.time() && other.time() < to)
                                                .map(Tracks.Call::method)))
                .map(SceneLanes::path);
        Stream<String> flags = flags(timeline)
                .filter(flag -> {
                    DoublePredicate set = time -> !timeline.waits(flag.node(), flag.property(), time)
                            && Vector.on(requireNonNull(timeline.at(flag.node(), flag.property(), time)), false);
                    return part(path(flag)).is(NodeRole.Type.EVENT)
                            ? timeline.changes(flag.node(), Pattern.compile(Pattern.quote(flag.property())))
                                    .mapToDouble(time -> time)
                                    .anyMatch(within.and(set))
                            : set.test(from);
                })
                .map(SceneLanes::path);
        Lanes lanes = Lanes.NONE;
        for (String path : Stream.concat(calls, flags).toList()) {
            shown.accept(path);
            lanes = PartNames.withLane(lanes, part(path).role(), clip);
        }
        return lanes;
    }
}
