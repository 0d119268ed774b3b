package hitsmith.art.unity;

import static java.util.Objects.requireNonNull;

import hitsmith.art.atlas.UnityMeta;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ClipRecorder;
import hitsmith.art.clip.Collage;
import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.PlayedClip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.clip.SceneParts;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Lanes;
import hitsmith.model.Names;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.NodeRole;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays one clip, and takes a frame wherever a sprite, a collider or a lane changes. */
final class ClipReader {
    private final Path file;
    private final JsonValue clip;
    private final Rig rig;
    private final Guids guids;
    private final ReadContext reading;
    private final Curves curves;
    private final SceneParts parts;
    private final List<SpriteCurve> sprites = new ArrayList<>();
    private final Map<Curves.Target, ScenePart> flags = new LinkedHashMap<>();
    private final Map<String, UnityMeta.Sprites> images = new HashMap<>();
    private final double rate;

    ClipReader(JsonValue clip, Rig rig, Guids guids, ReadContext reading) {
        this.clip = clip;
        this.rig = rig;
        this.guids = guids;
        this.reading = reading;
        file = clip.file();
        curves = new Curves(clip);
        parts = new SceneParts(reading);
        rate = clip.get("m_SampleRate").number(60);
        if (rate <= 0) {
            throw clip.get("m_SampleRate").problem("must be above 0");
        }
        List<SpriteCurve> all = SpriteCurve.all(clip);
        for (SpriteCurve curve : all) {
            // Each clip is read alone, so the guess goes by the name, which all of them have alike.
            boolean decoration = PartNames.decoration(curve.path()) && !curve.equals(all.get(0));
            if (parts.add(ScenePart.of(
                            UnityClip.shown(curve.path()),
                            ScenePart.Sort.SPRITE,
                            decoration ? NodeRole.NONE : NodeRole.SPRITE,
                            decoration ? "named like a shadow or a prompt" : "the clips key it"))
                    .is(NodeRole.Type.SPRITE)) {
                sprites.add(curve);
            }
        }
        curves.targets().stream()
                .filter(target -> target.type() == Curves.SCRIPT
                        && curves.isSwitch(target)
                        && !target.attribute().equals("m_Enabled"))
                .forEach(flag -> flags.put(
                        flag,
                        parts.add(ScenePart.of(
                                UnityClip.shown(flag.path()) + ":" + flag.attribute(),
                                ScenePart.Sort.TRACK,
                                PartNames.flag(flag.attribute()),
                                "a keyed flag"))));
    }

    Stream<String> switchedObjects() {
        return Colliders.switchedBy(curves);
    }

    /** None if all of its sprites are left out. {@code speed} is that of its state in a controller. */
    Stream<Clip> read(String name, double speed, Set<String> switchedAnywhere) {
        if (sprites.isEmpty()) {
            reading.found(parts.all());
            return Stream.empty();
        }
        sprites.forEach(this::loadImages);
        double pixelsPerUnit = sprites.get(0).keys().values().stream()
                .filter(key -> sprite(key) != null)
                .map(key -> requireNonNull(images.get(key.guid())).pixelsPerUnit())
                .findFirst()
                .orElseThrow(
                        () -> clip.problem("shows no sprite that its images still have. Set its keys again in Unity"));
        Colliders colliders = new Colliders(rig, curves, switchedAnywhere, parts, Names.soundsLikeAnAttack(name));
        ClipEvents events = new ClipEvents(clip, parts);
        double last = sprites.stream()
                .mapToDouble(curve -> curve.keys().lastKey())
                .max()
                .orElseThrow();
        double stop = Curves.exact(
                clip.get("m_AnimationClipSettings").get("m_StopTime").number(0));
        double end = stop > Math.max(last, 0) ? stop : Math.max(last, 0) + 1 / rate;
        List<Double> times = times(colliders, end);
        ClipRecorder recorder = new ClipRecorder(name, parts);
        Rect pushbox = null;
        for (int i = 0; i < times.size(); i++) {
            Pose pose = new Pose(rig, curves, times.get(i));
            double until = i + 1 < times.size() ? times.get(i + 1) : Double.MAX_VALUE;
            List<String> on = new ArrayList<>();
            double scale = pixelsPerUnit
                    / Math.max(0.01, Math.abs(size(pose, sprites.get(0).path()).y()));
            Collage picture = picture(pose, scale, recorder.frames(), on::add);
            Lanes lanes = Lanes.NONE;
            for (ScenePart part : tracksOn(events, pose.time(), until)) {
                lanes = PartNames.withLane(lanes, part.role(), name);
                on.add(part.path());
            }
            Map<String, Shape> placed = new LinkedHashMap<>();
            Cel cel = colliders.boxed(
                    Cel.timed(picture.picture(), 1000 * (sample(Math.min(until, end)) - sample(pose.time())) / speed)
                            .withLanes(lanes),
                    pose,
                    units -> pixels(units, scale)
                            .plus(picture.pivot().x(), picture.pivot().y()),
                    on::add,
                    placed,
                    events.strikingBefore(until));
            pushbox = i == 0 ? colliders.pushbox(pose, units -> pixels(units, scale)) : pushbox;
            recorder.add(
                    cel,
                    picture.pivot(),
                    sprites.stream().map(curve -> curve.at(pose.time())).toList(),
                    moment(pose, scale, picture.pivot(), placed),
                    on);
        }
        warnOfMotion();
        reading.found(parts.all());

        // Unity ticks Loop Time on every new clip, and an Animator leaves an attack before it comes round.
        boolean loops =
                clip.get("m_AnimationClipSettings").get("m_LoopTime").whole(0) != 0 && !Names.soundsLikeAnAttack(name);
        return Stream.of(recorder.finish(pushbox)
                .withLoop(loops)
                .withInGame(new PlayedClip(
                        PlayedClip.Engine.UNITY,
                        UnityClip.shown(sprites.get(0).path()),
                        List.of(new PlayedClip.Player(".", clip.get("m_Name").text(name), speed, sample(end))),
                        List.of(),
                        curves.targets().stream()
                                .filter(target -> target.type() == Curves.OBJECT && curves.isSwitch(target))
                                .map(Curves.Target::path)
                                .collect(Collectors.toSet()),
                        recorder.moments())));
    }

    /** The moments at which a sprite, a collider or a lane may change. */
    private List<Double> times(Colliders colliders, double end) {
        List<Double> times = Stream.of(
                        Stream.of(0.0),
                        sprites.stream().flatMap(curve -> curve.keys().keySet().stream()),
                        colliders.changes(),
                        curves.times(target -> (flags.containsKey(target)
                                        && !requireNonNull(flags.get(target)).is(NodeRole.Type.NONE))
                                || (curves.isSwitch(target)
                                        && sprites.stream()
                                                .anyMatch(curve -> curve.path().equals(target.path())))))
                .flatMap(Function.identity())
                .filter(time -> time >= 0 && time < end)
                .distinct()
                .sorted()
                .toList();
        Limits.require("the number of keys", times.size(), 1, Limits.FRAMES);
        return times;
    }

    private List<ScenePart> tracksOn(ClipEvents events, double from, double until) {
        return Stream.concat(
                        events.on(from, until),
                        flags.entrySet().stream()
                                .filter(flag -> curves.at(flag.getKey(), from).orElse(0) > 0.5)
                                .map(Map.Entry::getValue))
                .toList();
    }

    /** A time that is a little off one of the clip's samples was put on it. */
    private double sample(double seconds) {
        double nearest = Math.rint(seconds * rate) / rate;
        return Math.abs(nearest - seconds) < 1e-4 ? nearest : seconds;
    }

    private static Point pixels(Pose.Units units, double scale) {
        Limits.require(
                "a coordinate",
                Math.round(scale * Math.max(Math.abs(units.x()), Math.abs(units.y()))),
                0,
                Limits.COORDINATE);
        return new Point((int) Math.round(units.x() * scale + 1e-3), (int) Math.round(-units.y() * scale + 1e-3));
    }

    private static Pose.Units size(Pose pose, String path) {
        Pose.Units zero = pose.place(path, new Pose.Units(0, 0));
        Pose.Units one = pose.place(path, new Pose.Units(1, 1));
        return new Pose.Units(one.x() - zero.x(), one.y() - zero.y());
    }

    private void loadImages(SpriteCurve curve) {
        UnityClip.metas(file, curve, guids).forEach((guid, meta) -> {
            images.put(guid, UnityMeta.sprites(meta, reading));
            if (!Guids.inAProject(file) && !meta.startsWith(FileNames.folder(file))) {
                reading.warn(file, "it is in no Unity project, so its art was taken from " + FileNames.folder(meta));
            }
        });
    }

    private UnityMeta.@Nullable Pivoted sprite(SpriteCurve.Key key) {
        return key.guid().isEmpty()
                ? null
                : requireNonNull(images.get(key.guid())).byId().get(key.sprite());
    }

    /** {@code scale} is the frame's pixels to a unit. A sprite with other pixels per unit is drawn larger or smaller, as in the game. */
    private Collage picture(Pose pose, double scale, int frame, Consumer<String> shown) {
        List<Collage> layers = new ArrayList<>();
        for (SpriteCurve curve : sprites.stream()
                .sorted(Comparator.comparingDouble(one -> pose.value(one.path(), Curves.RENDERER, "m_SortingOrder", 0)))
                .toList()) {
            SpriteCurve.Key key = curve.at(pose.time());
            UnityMeta.Pivoted sprite = sprite(key);
            if (sprite == null && !key.guid().isEmpty()) {
                reading.warn(file, "frame " + (frame + 1) + " is empty: its image no longer has that sprite");
            }
            if (sprite != null && (sprites.size() == 1 || pose.on(curve.path(), Curves.RENDERER))) {
                layers.add(layer(pose, scale, curve, sprite));
                shown.accept(UnityClip.shown(curve.path()));
            }
        }
        return Collage.of(layers, reading);
    }

    private static boolean mirrored(Pose pose, String path) {
        return (size(pose, path).x() < 0) != (pose.value(path, Curves.RENDERER, "m_FlipX", 0) > 0.5);
    }

    private Collage layer(Pose pose, double scale, SpriteCurve curve, UnityMeta.Pivoted sprite) {
        Pose.Units size = size(pose, curve.path());
        double by =
                scale / requireNonNull(images.get(curve.at(pose.time()).guid())).pixelsPerUnit();
        Collage layer = (mirrored(pose, curve.path())
                        ? new Collage(
                                sprite.sprite().mirrored(),
                                new Point(
                                        sprite.sprite().width() - sprite.pivot().x(),
                                        sprite.pivot().y()))
                        : new Collage(sprite.sprite(), sprite.pivot()))
                .scaled(Math.abs(size.x()) * by, Math.abs(size.y()) * by);
        Point at = pixels(pose.place(curve.path(), new Pose.Units(0, 0)), scale);
        return new Collage(layer.picture(), layer.pivot().plus(-at.x(), -at.y()));
    }

    private PlayedClip.Moment moment(Pose pose, double scale, Point root, Map<String, Shape> placed) {
        SpriteCurve lead = sprites.get(0);
        UnityMeta.Pivoted sprite = sprite(lead.at(pose.time()));
        Collage layer = sprite == null ? new Collage(Sprite.empty(1, 1), Point.ZERO) : layer(pose, scale, lead, sprite);
        return new PlayedClip.Moment(
                -1,
                new Rect(
                        root.x() - layer.pivot().x(),
                        root.y() - layer.pivot().y(),
                        layer.picture().width(),
                        layer.picture().height()),
                mirrored(pose, lead.path()),
                false,
                placed);
    }

    private void warnOfMotion() {
        List<String> carriers = sprites.stream()
                .flatMap(curve -> Pose.lineage(curve.path()).stream())
                .toList();
        boolean turns = Stream.of("m_RotationCurves", "m_EulerCurves")
                .flatMap(key -> clip.get(key).items().stream())
                .map(curve -> curve.get("path").text(""))
                .anyMatch(path -> path.isEmpty() || carriers.contains(path));
        if (turns
                || curves.targets().stream()
                        .anyMatch(target -> target.type() == Curves.TRANSFORM
                                && target.path().isEmpty())) {
            reading.warn(
                    file,
                    "these were not read: the keys that turn a sprite, or that move or scale the Animator's own object");
        }
    }
}
