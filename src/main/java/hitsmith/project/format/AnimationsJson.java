package hitsmith.project.format;

import static java.util.Objects.requireNonNull;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Animation;
import hitsmith.model.AnimationSet;
import hitsmith.model.DraftNotes;
import hitsmith.model.DrawingBoxes;
import hitsmith.model.Frame;
import hitsmith.model.FrameContent;
import hitsmith.model.FrameTiming;
import hitsmith.model.SetAside;
import hitsmith.model.SharedMove;
import hitsmith.model.StoredAnimation;
import hitsmith.model.StoredFrame;
import hitsmith.model.Tuning;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.property.Encoding;
import hitsmith.property.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A project's animations, with the moves and the drawings that they inherit from. A key that an animation or a frame has of its own wins. */
final class AnimationsJson {
    private static final String ID = "id";
    private static final String FRAMES = "frames";
    private static final String DIRECTION_OF = "directionOf";
    private static final String TIMELINES = "timelines";

    private final Encoding encoding;

    AnimationsJson(Encoding encoding) {
        this.encoding = encoding;
    }

    JsonObject write(JsonObject root, AnimationSet set) {
        JsonObject moves = JsonObject.block();
        set.moves().forEach((name, move) -> moves.put(name, write(move)));
        JsonObject animations = JsonObject.block();
        set.stored()
                .forEach(one -> animations.put(
                        one.own().name(),
                        write(one, one.move() == null ? null : set.moves().get(one.move()))));
        JsonObject drawings = JsonObject.block();
        new TreeMap<>(set.drawings().boxes())
                .forEach((hash, boxes) ->
                        drawings.putUnlessEmpty(Long.toHexString(hash), DrawingBoxes.TYPE.write(boxes, encoding)));
        return root.putUnlessEmpty("moves", moves).put("animations", animations).putUnlessEmpty("drawings", drawings);
    }

    private JsonObject write(SharedMove move) {
        JsonObject timelines = JsonObject.block();
        move.timelines()
                .forEach((length, timeline) -> timelines.put(
                        length.toString(),
                        timeline.stream()
                                .map(timing -> FrameTiming.TYPE.write(timing, encoding))
                                .toList()));
        return Tuning.TYPE.write(JsonObject.block(), move.tuning(), encoding).putUnlessEmpty(TIMELINES, timelines);
    }

    private JsonObject write(StoredAnimation stored, @Nullable SharedMove move) {
        Animation own = stored.own();
        JsonObject json = JsonObject.block().put(ID, own.id().key());
        if (own.mirrorOf() != null) {
            Animation.MIRRORS_OWN.forEach(property -> property.write(json, own, encoding));
            return json;
        }
        Animation.TYPE.write(json.putUnlessEmpty(DIRECTION_OF, stored.move()), own, encoding);
        boolean timed =
                move != null && move.timelines().containsKey(stored.frames().size());
        return stored.tuning()
                .write(json, move != null, encoding)
                .put(
                        FRAMES,
                        stored.frames().stream()
                                .map(frame -> write(frame, timed))
                                .toList())
                .putUnlessEmpty(
                        "setAside",
                        own.setAside().stream()
                                .map(aside -> Frame.TYPE
                                        .write(aside.frame(), encoding)
                                        .putUnlessEmpty("place", aside.place()))
                                .toList());
    }

    private JsonObject write(StoredFrame frame, boolean timedByItsMove) {
        JsonObject json = JsonObject.line()
                .put(Frame.ID.key(), frame.id())
                .putUnlessEmpty(Frame.DRAWING.key(), frame.drawing() == Frame.NO_DRAWING ? null : frame.drawing())
                .putUnlessEmpty(Frame.UNLINKED.key(), frame.unlinked());
        frame.timing().write(json, timedByItsMove, encoding);
        frame.boxes().write(json, frame.shared() != null, encoding);
        return DraftNotes.TYPE.write(FrameContent.TYPE.write(json, frame.content(), encoding), frame.notes(), encoding);
    }

    List<Animation> read(JsonValue root, List<ArtSource> sources) {
        Map<String, SharedMove> moves = new HashMap<>();
        root.get("moves")
                .members()
                .forEach((name, json) -> moves.put(name, json.required().as(one -> move(name, one))));
        Map<String, DrawingBoxes> drawings = root.get("drawings").map(json -> DrawingBoxes.TYPE.read(json, encoding));
        List<Animation> animations = new ArrayList<>();
        Map<String, JsonValue> all = root.get("animations").required().members();
        all.forEach((name, json) ->
                animations.add(json.required().as(one -> animation(name, one, moves, drawings, sources))));
        for (Animation mirror : animations) {
            JsonValue json = requireNonNull(all.get(mirror.name()));
            if (!json.get(FRAMES).present()
                    && animations.stream()
                            .noneMatch(one -> one.id().equals(mirror.mirrorOf()) && one.mirrorOf() == null)) {
                throw json.get(Animation.MIRROR_OF.key()).problem("there is no animation with that id to mirror");
            }
        }
        return animations;
    }

    private SharedMove move(String name, JsonValue json) {
        Map<Integer, List<FrameTiming>> timelines = new HashMap<>();
        json.get(TIMELINES)
                .map(timeline -> timeline.list(timing -> FrameTiming.TYPE.read(timing, encoding)))
                .values()
                .forEach(timeline -> timelines.put(timeline.size(), timeline));
        return new SharedMove(name, Tuning.TYPE.read(json, encoding), timelines);
    }

    private Animation animation(
            String name,
            JsonValue json,
            Map<String, SharedMove> moves,
            Map<String, DrawingBoxes> drawings,
            List<ArtSource> sources) {
        Animation named = Animation.of(name, 1, 1, List.of())
                .withId(new AnimationId(json.get(ID).text(name)));
        for (Property<Animation, ?> property : Animation.MIRRORS_OWN) {
            named = property.read(json, named, encoding);
        }
        ClipFingerprint clip = clip(json, named.clip(), sources);
        if (named.mirrorOf() != null && !json.get(FRAMES).present()) {
            return named;
        }
        SharedMove move = json.get(DIRECTION_OF)
                .optional(key -> Optional.ofNullable(moves.get(key.text()))
                        .orElseThrow(() -> new InputProblem("there is no such entry in \"moves\"")));
        Animation sized = Animation.HEIGHT.read(json, Animation.WIDTH.read(json, named, encoding), encoding);
        List<JsonValue> items = json.get(FRAMES).required().items();
        List<DrawingFingerprint> shown = clip == null ? List.of() : clip.present();
        return Animation.TYPE
                .read(json, sized.withOrigin(sized.bottomCentre()), encoding)
                .withTuning(Tuning.TYPE.read(json, move == null ? Tuning.TYPE.usual() : move.tuning(), encoding))
                .withSetAside(json.get("setAside").list(aside -> {
                    Limits.require(
                            "its drawing",
                            aside.get(Frame.DRAWING.key()).whole(),
                            0,
                            clip == null ? -1 : clip.drawings().size() - 1);
                    return new SetAside(
                            Frame.TYPE.read(aside, encoding), aside.get("place").optional(JsonValue::whole));
                }))
                .withFrames(IntStream.range(0, items.size())
                        .mapToObj(i -> items.get(i)
                                .required()
                                .<Frame>as(frame -> frame(
                                        frame, move == null ? null : move.timing(items.size(), i), shown, drawings)))
                        .toList());
    }

    private static @Nullable ClipFingerprint clip(
            JsonValue animation, @Nullable ClipLink link, List<ArtSource> sources) {
        if (link != null && link.source() >= sources.size()) {
            throw animation.get(Animation.CLIP.key()).get("art").problem("there is no such entry in \"art\"");
        }
        return link == null ? null : sources.get(link.source()).clip(link.name());
    }

    private Frame frame(
            JsonValue json,
            @Nullable FrameTiming timing,
            List<DrawingFingerprint> shown,
            Map<String, DrawingBoxes> drawings) {
        if (timing == null) {
            json.get(FrameTiming.TICKS.key()).required();
        }
        Frame inherited =
                timing == null ? Frame.TYPE.usual() : Frame.TYPE.usual().withTiming(timing);
        int index = json.get(Frame.DRAWING.key()).whole(Frame.NO_DRAWING);
        if (index >= 0
                && index < shown.size()
                && !json.get(Frame.UNLINKED.key()).flag(false)) {
            Fingerprint drawing = shown.get(index)
                    .fingerprint()
                    .moved(FrameContent.OFFSET
                            .read(json, inherited.content(), encoding)
                            .offset());
            DrawingBoxes boxes = drawings.get(Long.toHexString(drawing.hash()));
            inherited = boxes == null ? inherited : inherited.withDrawingBoxes(boxes.placedAt(drawing.corner()));
        }
        return Frame.TYPE.read(json, inherited, encoding);
    }
}
