package hitsmith.art.godot;

import hitsmith.art.clip.PlayedClip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each sprite of a scene shows at a moment. */
final class SpriteNodes {
    static final Pattern ANIMATION = Pattern.compile("animation");
    static final Pattern VISIBLE = Pattern.compile("visible");
    static final Pattern PICTURE = Pattern.compile("frame|frame_coords|texture|region_rect|animation");

    private final Path file;
    private final SceneTree tree;
    private final Tracks reset;
    private final GodotFiles files;
    private final GodotTextures textures;
    private final ReadContext reading;
    private final Map<String, Map<String, GodotTextures.Sequence>> sequences = new HashMap<>();

    SpriteNodes(Path file, SceneTree tree, Tracks reset, GodotFiles files, ReadContext reading) {
        this.file = file;
        this.tree = tree;
        this.reset = reset;
        this.files = files;
        this.reading = reading;
        textures = new GodotTextures(files, reading);
    }

    private void warn(String warning) {
        reading.warn(file, warning);
    }

    /** The size of one of a sprite's pixels in the scene. */
    static Vector pixel(SceneState state, String sprite) {
        return new Vector(
                Math.max(0.01, state.step(sprite, 1, 0).length()),
                Math.max(0.01, state.step(sprite, 0, 1).length()));
    }

    /** A sprite's frame, flipped as the scene has it. */
    Sprite shown(SceneState state, String sprite, String clip, int frame) {
        return turned(picture(state, sprite, clip, frame), state, sprite, clip);
    }

    /** Where the scene's root lies on that picture. */
    static Vector pivot(SceneState state, String sprite, Sprite picture) {
        Vector pixel = pixel(state, sprite);
        Vector half = new Vector(picture.width() / 2.0, picture.height() / 2.0);
        Vector offset = state.vector(sprite, "offset", 0);
        return state.place(sprite, state.on(sprite, "centered", true) ? offset : offset.plus(half))
                .times(-1 / pixel.x(), -1 / pixel.y())
                .plus(half);
    }

    JsonValue spriteFrames(String node) {
        return tree.get(node, tree.get(node, "sprite_frames").present() ? "sprite_frames" : "frames");
    }

    Map<String, GodotTextures.Sequence> sequences(String node) {
        return sequences.computeIfAbsent(
                node,
                any -> spriteFrames(node).isObject()
                        ? textures.sequences(files.resource(spriteFrames(node)))
                        : Map.of());
    }

    /** A node that is saved at a standstill, or backwards, is given its speed by a script. */
    double speed(String node) {
        return speed(tree, node);
    }

    static double speed(SceneTree tree, String node) {
        double speed = tree.get(node, "speed_scale")
                .number(tree.get(node, "playback_speed").number(1));
        return speed > 0 ? speed : 1;
    }

    String sequenceName(SceneState state, String sprite, String name) {
        return !state.playing().keys(sprite, ANIMATION) && sequences(sprite).containsKey(name)
                ? name
                : state.get(sprite, "animation").text("default");
    }

    /** Where no track sets the frame, the SpriteFrames' own timing does, afresh from each change of animation. */
    NavigableMap<Double, Integer> ownTiming(String name, String sprite, Tracks timeline, double seconds) {
        NavigableMap<Double, Integer> frames = new TreeMap<>(Map.of(0.0, 0));
        if (timeline.at(sprite, "frame", 0) != null) {
            return frames;
        }
        for (double start : Stream.concat(Stream.of(0.0), timeline.changes(sprite, ANIMATION))
                .filter(time -> time >= 0)
                .toList()) {
            GodotTextures.Sequence sequence =
                    sequences(sprite).get(sequenceName(new SceneState(tree, reset, timeline, start), sprite, name));
            frames.tailMap(start, false).clear();
            double elapsed = start;
            for (int i = 0;
                    sequence != null
                            && elapsed < seconds
                            && (sequence.loop() || i < sequence.cels().size());
                    i++) {
                Limits.require("the number of frames", i, 0, Limits.FRAMES);
                int frame = i % sequence.cels().size();
                frames.put(Tracks.exact(elapsed), frame);
                elapsed += sequence.cels().get(frame).millis() / 1000 / speed(sprite);
            }
        }
        return frames;
    }

    private Sprite picture(SceneState state, String sprite, String name, int frame) {
        if (!spriteFrames(sprite).isObject()) {
            return cell(state, sprite, name, frame);
        }
        String wanted = sequenceName(state, sprite, name);
        GodotTextures.Sequence sequence = sequences(sprite).get(wanted);
        if (sequence == null) {
            warn("'" + name + "' shows '" + wanted + "', which has no frames, so it is blank");
            return Sprite.empty(1, 1);
        }
        return sequence.cels()
                .get(Limits.clamp(frame, 0, sequence.cels().size() - 1))
                .sprite();
    }

    private Sprite turned(Sprite picture, SceneState state, String sprite, String name) {
        if (!upright(state, sprite)) {
            warn("'" + name + "' turns its sprite, which is drawn upright");
        }
        Sprite flipped = mirrored(state, sprite) ? picture.mirrored() : picture;
        return upsideDown(state, sprite) ? flipped.upsideDown() : flipped;
    }

    private static boolean upright(SceneState state, String sprite) {
        Vector across = state.step(sprite, 1, 0);
        return Math.abs(across.y()) <= 0.01 * across.length();
    }

    /** A negative scale flips a picture as the switches do, and so does half a turn. */
    static boolean mirrored(SceneState state, String sprite) {
        Vector across = state.step(sprite, 1, 0);
        Vector down = state.step(sprite, 0, 1);
        return (upright(state, sprite) ? across.x() < 0 : across.x() * down.y() < across.y() * down.x())
                != state.on(sprite, "flip_h", false);
    }

    static boolean upsideDown(SceneState state, String sprite) {
        return (upright(state, sprite) && state.step(sprite, 0, 1).y() < 0) != state.on(sprite, "flip_v", false);
    }

    /** What a Sprite2D shows of its texture. */
    private Sprite cell(SceneState state, String sprite, String name, int frame) {
        if (!state.get(sprite, "texture").present()) {
            if (state.playing().at(sprite, "texture", 0) == null) {
                throw new FileProblem(
                        file, "'" + SceneTree.shown(sprite) + "' has no texture. Open a scene that gives it one");
            }
            return Sprite.empty(1, 1);
        }
        Sprite sheet = textures.picture(state.get(sprite, "texture"));
        sheet = state.on(sprite, "region_enabled", false)
                ? textures.part(sheet, state.get(sprite, "region_rect"))
                : sheet;
        int columns = Limits.clamp(state.get(sprite, "hframes").whole(1), 1, sheet.width());
        int rows = Limits.clamp(state.get(sprite, "vframes").whole(1), 1, sheet.height());
        JsonValue coordinates = state.playing().at(sprite, "frame_coords", state.time());
        Point wanted = coordinates == null
                ? new Point(frame % columns, frame / columns)
                : Vector.of(coordinates, 0, 0).rounded();
        Point cell = new Point(Limits.clamp(wanted.x(), 0, columns - 1), Limits.clamp(wanted.y(), 0, rows - 1));
        if (!cell.equals(wanted)) {
            warn("'" + name + "' asks for a frame outside its sheet of " + columns + "x" + rows
                    + " cells, and shows the nearest");
        }
        // Godot does not round a cell's size, so cells of an uneven sheet start between pixels.
        return textures.part(
                sheet,
                new Rect(
                        (int) Math.ceil((double) cell.x() * sheet.width() / columns - 0.5),
                        (int) Math.ceil((double) cell.y() * sheet.height() / rows - 0.5),
                        sheet.width() / columns,
                        sheet.height() / rows));
    }

    /** Whether a sprite's SpriteFrames set the pace, since no track sets its frame. */
    boolean timesItself(String sprite, Tracks timeline) {
        return timeline.at(sprite, "frame", 0) == null && !sequences(sprite).isEmpty();
    }

    /** The sequence that a sprite is playing, if it has that one. */
    Optional<PlayedClip.Player> player(SceneState state, String sprite, String clip) {
        String name = sequenceName(state, sprite, clip);
        return Optional.ofNullable(sequences(sprite).get(name))
                .map(sequence -> new PlayedClip.Player(
                        SceneTree.shown(sprite),
                        name,
                        speed(sprite),
                        sequence.cels().size()));
    }
}
