package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ClipRecorder;
import hitsmith.art.clip.PlayedClip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.SceneParts;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.model.Names;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.NodeRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a scene's animations, and takes a frame wherever one of its sprites, boxes or lanes changes. */
final class SceneReader {
    private static final String RESET = "RESET";
    private static final Pattern LOOK = Pattern.compile(
            SpriteNodes.PICTURE.pattern() + "|visible|flip_[hv]|[hv]frames|centered|" + Tracks.MEASURES.pattern());

    private final Path file;
    private final SceneTree tree;
    private final GodotFiles files;
    private final ReadContext reading;
    private final Map<String, Tracks> timelines = new LinkedHashMap<>();
    private final Map<String, List<PlayedClip.Player>> players = new HashMap<>();
    private final Tracks reset;
    private final SceneParts parts;
    private final SpriteNodes nodes;
    private final SpriteRoles roles;
    /** The fighter's sprites, and those that are left out, from back to front. */
    private final List<String> sprites = new ArrayList<>();

    private final List<String> others = new ArrayList<>();
    private final SceneBoxes boxes;
    private final SceneLanes lanes;

    /** The animations of instanced children count only in a scene that has none of its own. */
    static List<Clip> read(Path file, GodotFiles files, ReadContext reading) {
        SceneTree tree = new SceneTree(file, files, reading);
        SceneReader own = new SceneReader(file, tree, files, reading, true);
        SceneReader scene = own.sprites.isEmpty() && own.others.stream().noneMatch(own.roles::animated)
                ? new SceneReader(file, tree, files, reading, false)
                : own;
        List<Clip> clips = scene.clips();
        reading.found(clips.isEmpty() ? List.of() : scene.parts.all());
        return clips;
    }

    private SceneReader(Path file, SceneTree tree, GodotFiles files, ReadContext reading, boolean ownOnly) {
        this.file = file;
        this.tree = tree;
        this.files = files;
        this.reading = reading;
        Predicate<String> counts = node -> !ownOnly || tree.own(node);
        // A node has no type if the scene that gives it one is missing.
        tree.paths().stream()
                .filter(node -> tree.type(node).matches("AnimationPlayer|") && counts.test(node))
                .forEach(this::addTimelines);
        reset = requireNonNullElse(timelines.remove(RESET), Tracks.NONE);
        parts = new SceneParts(reading);
        nodes = new SpriteNodes(file, tree, reset, files, reading);
        roles = new SpriteRoles(tree, timelines, nodes);

        List<String> all = tree.paths().stream()
                .filter(node -> nodes.spriteFrames(node).isObject()
                        ? counts.test(node) || roles.uses(node) > 0
                        : tree.type(node).matches("(Sprite(2D)?)?")
                                && (roles.uses(node) > 0
                                        || (counts.test(node)
                                                && tree.get(node, "texture").present())))
                .toList();
        SceneState resting = new SceneState(tree, reset, Tracks.NONE, 0);
        all.stream()
                .filter(roles::animated)
                .max(roles.importance())
                .ifPresent(body -> all.stream()
                        .sorted(Comparator.comparingInt(resting::depth))
                        .forEach(
                                node -> (parts.add(roles.guess(node, body)).is(NodeRole.Type.SPRITE) ? sprites : others)
                                        .add(node)));
        Set<String> names = new HashSet<>(timelines.keySet());
        sprites.forEach(sprite -> names.addAll(nodes.sequences(sprite).keySet()));
        boxes = new SceneBoxes(file, tree, timelines, names, files, parts, this::warn);
        lanes = new SceneLanes(tree, timelines.values(), parts);
    }

    private void warn(String warning) {
        reading.warn(file, warning);
    }

    /** Godot 3 lists animations on the player. Godot 4 keeps them in libraries, and has listed those in two ways. */
    private void addTimelines(String player) {
        Map<String, JsonValue> libraries =
                new LinkedHashMap<>(tree.get(player, "libraries").members());
        Map<String, JsonValue> animations = new LinkedHashMap<>();
        tree.properties(player).forEach((key, value) -> {
            if (key.startsWith("libraries/") && value.present()) {
                libraries.put(key.substring("libraries/".length()), value);
            } else if (key.startsWith("anims/") && value.present()) {
                animations.put(key.substring("anims/".length()), value);
            }
        });
        libraries.forEach((library, resource) -> files.resource(resource)
                .properties()
                .get("_data")
                .members()
                .forEach((name, animation) ->
                        animations.put(library.isEmpty() ? name : library + "/" + name, animation)));
        String root = tree.find(player, tree.get(player, "root_node").text(".."));
        Set<String> taken = new HashSet<>();
        for (Map.Entry<String, JsonValue> animation : animations.entrySet()) {
            String own = SceneTree.name(animation.getKey());
            String name = own.equals(RESET) ? RESET : Names.unique(own, taken);
            taken.add(name);
            JsonValue json = files.resource(animation.getValue()).properties();
            players.computeIfAbsent(name, any -> new ArrayList<>())
                    .add(new PlayedClip.Player(
                            SceneTree.shown(player),
                            animation.getKey(),
                            SpriteNodes.speed(tree, player),
                            json.get("length").number(1)));
            timelines.merge(
                    name,
                    new Tracks(
                            json,
                            path -> tree.find(root, path),
                            SpriteNodes.speed(tree, player),
                            !files.beforeGodot4(json.file())),
                    Tracks::adding);
        }
    }

    private List<Clip> clips() {
        Map<String, String> unplayed = new LinkedHashMap<>();
        sprites.stream()
                .sorted(roles.importance().reversed())
                .forEach(
                        sprite -> nodes.sequences(sprite).keySet().forEach(name -> unplayed.putIfAbsent(name, sprite)));
        List<Clip> clips = new ArrayList<>();
        timelines.forEach((name, timeline) -> {
            SceneState start = new SceneState(tree, reset, timeline, 0);
            String lead = sprites.stream()
                    .filter(node -> plays(node, name, timeline))
                    .max(Comparator.comparing(start::visible)
                            .thenComparing(roles.importance())
                            .thenComparingLong(node ->
                                    timeline.changes(node, SpriteNodes.PICTURE).count()))
                    .orElse(null);
            if (lead != null) {
                clips.add(clip(name, lead, timeline, timeline.seconds).withLoop(timeline.loop));
                unplayed.remove(name);
                unplayed.remove(nodes.sequenceName(start, lead, name), lead);
            } else if (boxes.keyedIn(timeline)) {
                warn("'" + name + "' keys boxes but no picture, and was left out");
            }
        });
        unplayed.forEach((name, sprite) -> {
            GodotTextures.Sequence sequence =
                    requireNonNull(nodes.sequences(sprite).get(name));
            clips.add(clip(name, sprite, Tracks.NONE, sequence.seconds() / nodes.speed(sprite))
                    .withLoop(sequence.loop()));
        });
        others.forEach(sprite -> nodes.sequences(sprite)
                .forEach((name, sequence) -> clips.add(
                        Clip.of(name, sequence.cels()).withLoop(sequence.loop()).withSpare(true))));
        return clips;
    }

    private boolean plays(String sprite, String clip, Tracks timeline) {
        return timeline.keys(sprite, SpriteNodes.PICTURE)
                || nodes.sequences(sprite).containsKey(clip);
    }

    /** A sprite that other animations play, and this one does not, is one that a script hides meanwhile. */
    private List<String> drawn(String clip, String lead, Tracks timeline) {
        return sprites.stream()
                .filter(node -> node.equals(lead)
                        || plays(node, clip, timeline)
                        || timeline.keys(node, SpriteNodes.VISIBLE)
                        || !roles.animated(node))
                .toList();
    }

    private Clip clip(String name, String lead, Tracks timeline, double seconds) {
        warnOfTracks(name, lead, timeline);
        Map<String, NavigableMap<Double, Integer>> ownTiming = new LinkedHashMap<>();
        drawn(name, lead, timeline)
                .forEach(sprite -> ownTiming.put(sprite, nodes.ownTiming(name, sprite, timeline, seconds)));
        List<Double> times = times(timeline, ownTiming, seconds);
        ClipRecorder recorder = new ClipRecorder(name, parts);
        Set<PlayedClip.Player> sequences = new LinkedHashSet<>();
        Rect pushbox = null;
        for (int i = 0; i < times.size(); i++) {
            SceneState state = new SceneState(tree, reset, timeline, times.get(i));
            double until = i + 1 == times.size() ? Double.MAX_VALUE : times.get(i + 1);
            List<String> on = new ArrayList<>();
            ScenePicture picture = ScenePicture.of(nodes, state, name, lead, ownTiming, on::add, reading);
            Cel bare = Cel.timed(
                            reading.keep(picture.whole().picture()), 1000 * (Math.min(seconds, until) - state.time()))
                    .withLanes(lanes.on(name, timeline, state.time(), until, on::add));
            Point pivot = picture.whole().pivot();
            Rect body = i == 0 ? boxes.pushbox(state, picture) : null;
            pushbox = body == null ? pushbox : body.moved(-pivot.x(), -pivot.y());
            Map<String, Shape> placed = new LinkedHashMap<>();
            Cel cel = boxes.boxed(bare, name, state, picture, on::add, placed);
            boolean numbered = nodes.timesItself(lead, timeline) || timeline.at(lead, "frame", 0) != null;
            recorder.add(
                    cel,
                    pivot,
                    picture.frame(),
                    new PlayedClip.Moment(
                            numbered ? picture.frame() : -1,
                            picture.lead(),
                            SpriteNodes.mirrored(state, lead),
                            SpriteNodes.upsideDown(state, lead),
                            placed),
                    on);
            ownTiming.keySet().stream()
                    .filter(sprite -> nodes.timesItself(sprite, timeline))
                    .flatMap(sprite -> nodes.player(state, sprite, name).stream())
                    .forEach(sequences::add);
        }
        return recorder.finish(pushbox)
                .withInGame(new PlayedClip(
                        PlayedClip.Engine.GODOT,
                        SceneTree.shown(lead),
                        timeline == Tracks.NONE ? List.of() : requireNonNull(players.get(name)),
                        List.copyOf(sequences),
                        Set.of(),
                        recorder.moments()));
    }

    /** The moments at which a picture, a box or a lane may change. */
    private List<Double> times(Tracks timeline, Map<String, NavigableMap<Double, Integer>> ownTiming, double seconds) {
        List<Double> keyed = Stream.of(
                        ownTiming.values().stream().flatMap(frames -> frames.keySet().stream()),
                        ownTiming.keySet().stream().flatMap(sprite -> timeline.changes(sprite, LOOK)),
                        ownTiming.keySet().stream()
                                .flatMap(sprite -> SceneTree.lineage(sprite).stream())
                                .flatMap(node -> timeline.changes(node, Tracks.MEASURES)),
                        boxes.changes(timeline),
                        lanes.changes(timeline))
                .flatMap(Function.identity())
                .filter(time -> time == 0 || (time > 0 && time < Tracks.exact(seconds)))
                .distinct()
                .sorted()
                .toList();
        // Of two changes that tracks make within one tick, the game shows only the result.
        return IntStream.range(0, keyed.size())
                .filter(i -> i == 0
                        || i + 1 == keyed.size()
                        || timeline == Tracks.NONE
                        || tickOf(keyed.get(i)) != tickOf(keyed.get(i + 1)))
                .mapToObj(keyed::get)
                .toList();
    }

    private void warnOfTracks(String name, String sprite, Tracks timeline) {
        if (timeline.backAndForth) {
            warn(GodotTextures.forwardsOnly(name));
        }
        boxes.nodes()
                .filter(timeline::slides)
                .forEach(node -> warn("'" + node + "' slides between its keys, and is held still for each frame"));
        Stream.concat(Stream.of(sprite), boxes.nodes())
                .filter(timeline::curves)
                .forEach(node -> warn("the Bezier tracks of '" + node + "' were not read"));
    }

    private static long tickOf(double seconds) {
        return Math.round(seconds * Fighter.DEFAULT_TICK_RATE);
    }
}
