package hitsmith.project.format;

import static java.util.Objects.requireNonNull;

import hitsmith.io.FileNames;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Names;
import hitsmith.model.Phase;
import hitsmith.model.Provenance;
import hitsmith.model.Timing;
import hitsmith.model.Tuning;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import hitsmith.property.Encoding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The file that games read. It is a superset of SpriteLab's. */
public final class HitboxesJson {
    public static final int VERSION = 1;
    public static final String FILE_NAME = "hitboxes.json";

    /** On reading, a name is its animation's id. */
    private static final Encoding READING = Encoding.game(name -> name);

    private HitboxesJson() {}

    /** How a fighter's values are spelled for games. */
    public static Encoding encoding(Fighter fighter) {
        Map<String, String> names = fighter.animations().stream()
                .collect(Collectors.toMap(one -> one.id().key(), Animation::name));
        // A reference to an animation that is gone must not pass for one to another that now has its name.
        return Encoding.game(
                id -> names.containsKey(id) ? requireNonNull(names.get(id)) : Names.unique(id, names.values()));
    }

    public static JsonObject write(Fighter fighter) {
        Encoding encoding = encoding(fighter);
        JsonObject animations = JsonObject.block();
        fighter.animations()
                .forEach(animation -> animations.put(animation.name(), write(fighter, animation, encoding)));
        Fighter played = fighter.withStancesKept().withFacingProvenance(Provenance.DRAFTED);
        JsonObject json = FighterProperties.TYPE.write(JsonObject.block().put("version", VERSION), played, encoding);
        return FighterProperties.STANCES.put(json, played, encoding).put("animations", animations);
    }

    private static JsonObject write(Fighter fighter, Animation animation, Encoding encoding) {
        Animation played = animation.asPlayed(fighter).withHeading(fighter.headingOf(animation));
        List<Phase> phases = Phase.of(played);
        JsonObject json = Animation.TYPE
                .write(opening(played), played, encoding)
                .put("pushbox", GeometryTypes.json(fighter.pushboxIn(played)))
                .put("frameData", write(FrameData.of(played)));
        return Tuning.HITS
                .put(Tuning.TYPE.write(json, played.tuning(), encoding), played.tuning(), encoding)
                .put(
                        "frames",
                        JsonObject.each(
                                phases.size(),
                                i -> write(played.frames().get(i), phases.get(i), played.origin(), encoding)));
    }

    /** SpriteLab's keys come first, in its order. */
    private static JsonObject opening(Animation animation) {
        return JsonObject.block()
                .put("fps", animation.fps())
                .put("loop", animation.loop())
                .put("frameWidth", animation.width())
                .put("frameHeight", animation.height());
    }

    public static JsonObject write(FrameData data) {
        return JsonObject.line()
                .put("startup", data.startup())
                .put("firstActive", data.firstActive())
                .put("active", data.active())
                .put("recovery", data.recovery())
                .put("total", data.total());
    }

    private static JsonObject write(Frame frame, Phase phase, Point origin, Encoding encoding) {
        JsonObject json = JsonObject.line().put("ticks", frame.ticks()).put("phase", phase);
        BoxKind.FIGHTING.forEach(
                kind -> json.put(kind.key(), bounding(frame, kind)).put(kind.listKey(), List.of()));
        return Frame.TYPE.write(json, withPushboxMoved(frame, origin.x(), origin.y()), encoding);
    }

    /** In this file a frame's pushbox is in the frame's pixels, like its other boxes. */
    private static Frame withPushboxMoved(Frame frame, int dx, int dy) {
        Rect pushbox = frame.pushbox();
        return pushbox == null ? frame : frame.withPushbox(pushbox.moved(dx, dy));
    }

    private static @Nullable JsonObject bounding(Frame frame, BoxKind kind) {
        Rect around = Shape.around(Box.shapes(frame.live(kind)));
        return around == null ? null : GeometryTypes.json(around);
    }

    /** SpriteLab's keys and no others. */
    public static JsonObject writePlain(Fighter fighter) {
        JsonObject animations = JsonObject.block();
        for (Animation animation : fighter.animations()) {
            animations.put(
                    animation.name(),
                    opening(animation)
                            .put(
                                    "frames",
                                    animation.frames().stream()
                                            .map(frame -> JsonObject.line()
                                                    .put("hurtbox", bounding(frame, BoxKind.HURT))
                                                    .put("hitbox", bounding(frame, BoxKind.HIT)))
                                            .toList()));
        }
        return JsonObject.block().put("character", fighter.name()).put("animations", animations);
    }

    /** Everything in the file is finished work, which detection leaves alone. */
    public static Fighter read(JsonValue root, Consumer<String> warnings) {
        return root.as(json -> {
            FormatVersion.requireKnown(json.get("version"), VERSION);
            json.ignore("$schema");
            Fighter bare =
                    FighterProperties.TYPE.read(json, Fighter.of(FileNames.stem(json.file()), List.of()), READING);
            List<Animation> animations = new ArrayList<>();
            List<Rect> pushboxes = new ArrayList<>();
            json.get("animations").required().members().forEach((name, one) -> {
                Animation animation = one.required().as(any -> animation(name, one, bare.tickRate(), warnings));
                Rect pushbox = one.get("pushbox").optional(rect -> relative(GeometryTypes.rect(rect), animation));
                Optional.ofNullable(pushbox).ifPresent(pushboxes::add);
                // The first is the fighter's, and an animation that differs keeps its own.
                animations.add(
                        pushbox == null || pushbox.equals(pushboxes.get(0))
                                ? animation
                                : animation.withPushbox(pushbox));
            });
            Set<String> unknown = json.unknownKeys();
            if (!unknown.isEmpty()) {
                warnings.accept(json.file() + ": these keys are not Hitsmith's and will not be saved or exported: "
                        + String.join(", ", unknown));
            }
            Fighter fighter = bare.withAnimations(animations).withKindsListed();
            fighter.stances().forEach((stance, animation) -> {
                if (!animation.isNone() && fighter.indexOf(animation) < 0) {
                    throw json.get(FighterProperties.STANCES.key())
                            .get(stance.key())
                            .problem("there is no animation named '" + animation.key() + "'");
                }
            });
            return fighter.withPushbox(pushboxes.isEmpty() ? firstHurtbox(fighter) : pushboxes.get(0))
                    .withPushboxProvenance(pushboxes.isEmpty() ? Provenance.DRAFTED : Provenance.IMPORTED)
                    .withFacingProvenance(Provenance.IMPORTED)
                    .withStancesKept()
                    .identified();
        });
    }

    /** A fighter as it would be read from its own export. */
    public static Fighter asExported(Fighter fighter) {
        return read(JsonFile.read(Path.of(FILE_NAME), write(fighter).bytes()), warning -> {});
    }

    private static Animation animation(String name, JsonValue json, int tickRate, Consumer<String> warnings) {
        json.ignore("frameData");
        Animation sized = Animation.of(
                name, json.get("frameWidth").whole(), json.get("frameHeight").whole(), List.of());
        Animation bare = Animation.TYPE
                .read(json, sized, READING)
                .withOriginProvenance(Provenance.IMPORTED)
                .withTuning(Tuning.TYPE.read(json, READING))
                .withAttack(json.get("attack").optional(flag -> flag.flag(false)));
        List<JsonValue> items = json.get("frames").required().items();
        Limits.require("the number of frames", items.size(), 0, Limits.FRAMES);
        int[] usual = Timing.ticks(items.size(), bare.fps(), tickRate);
        List<Frame> frames = IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i)
                        .required()
                        .<Frame>as(frame -> withPushboxMoved(
                                frame(frame, usual[i]),
                                -bare.origin().x(),
                                -bare.origin().y())))
                .toList();
        if (Timing.tooLong(1000 / bare.fps(), tickRate)
                && items.stream().anyMatch(frame -> !frame.get("ticks").present())) {
            warnings.accept(json.file() + ": " + Timing.cutDown(name));
        }
        return bare.withFrames(frames);
    }

    private static Frame frame(JsonValue json, int usualTicks) {
        json.ignore("phase");
        Frame frame = Frame.TYPE.read(json, Frame.blank(Frame.NO_DRAWING, usualTicks), READING);
        for (BoxKind kind : BoxKind.FIGHTING) {
            JsonValue single = json.get(kind.key());
            boolean listed = json.get(kind.listKey()).present() || !single.present();
            frame = frame.withBoxes(
                    kind,
                    listed
                            ? frame.boxes(kind)
                            : List.of(single.<Box>as(box -> Box.typeOf(kind).read(box, READING))),
                    Provenance.IMPORTED);
        }
        return frame.withActive(!frame.hitboxes().isEmpty(), Provenance.IMPORTED)
                .withTicks(frame.ticks(), Provenance.IMPORTED);
    }

    private static Rect firstHurtbox(Fighter fighter) {
        for (Animation animation : fighter.animations()) {
            for (Frame frame : animation.frames()) {
                Rect around = Shape.around(Box.shapes(frame.hurtboxes()));
                if (around != null) {
                    return relative(around, animation);
                }
            }
        }
        return fighter.pushbox();
    }

    private static Rect relative(Rect rect, Animation animation) {
        return rect.moved(-animation.origin().x(), -animation.origin().y());
    }
}
