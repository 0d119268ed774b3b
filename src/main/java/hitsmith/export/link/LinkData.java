package hitsmith.export.link;

import hitsmith.art.clip.PlayedClip;
import hitsmith.export.Losses;
import hitsmith.export.ScriptJson;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The data that every engine's link reads. Boxes and points are in the pixels of the picture that the game shows, before any flip, from its top left corner.
 * An index counts from 0. It has no nulls and no objects keyed by name, since Unity's and GameMaker's readers mishandle those.
 */
final class LinkData {
    /** Each script refuses data of any other format. */
    private static final int FORMAT = 1;

    final Losses losses = new Losses();
    final List<LinkedClip> clips;
    final LinkedAreas areas;

    private final Fighter fighter;

    /** {@code engine} is null for one whose scenes Hitsmith does not read. */
    LinkData(Project project, PlayedClip.@Nullable Engine engine) {
        fighter = project.fighter();
        clips = LinkedClip.all(project, engine, losses);
        if (clips.isEmpty()) {
            throw new InputProblem("there is no animation whose boxes could be sent to a game");
        }
        areas = new LinkedAreas(project, clips);
        losses.add(
                "Your game does its own moving and shooting, so the movement and the projectiles of these are left out: ",
                clips.stream()
                        .map(LinkedClip::animation)
                        .filter(one -> one.frames().stream()
                                .anyMatch(frame -> !frame.projectiles().isEmpty()
                                        || !frame.move().equals(Point.ZERO))));
    }

    /** For an engine that can only play its own animation faster or slower. */
    LinkData forwardOnly() {
        losses.add(
                "This engine cannot be made to go back to an earlier frame, so these keep the game's order of frames: ",
                clips.stream().filter(clip -> !clip.runsForward()).map(LinkedClip::animation));
        return this;
    }

    /** For an engine whose script cannot move the picture. {@code function} gives the game a frame's offset. */
    LinkData drawnByTheGame(String function) {
        losses.add(
                "Some frames have been lined up. Add the link's " + function
                        + " to the place where your game draws the character, or these animations will be drawn off their boxes: ",
                clips.stream().map(LinkedClip::animation).filter(Animation::hasOffsets));
        return this;
    }

    Stream<PlayedClip> played() {
        return clips.stream().flatMap(clip -> Stream.ofNullable(clip.played()));
    }

    /** {@code path} turns a node's path into what the script is to look for. */
    JsonObject json(UnaryOperator<String> path) {
        return JsonObject.block()
                .put("format", FORMAT)
                .put("character", fighter.name())
                .put("tickRate", fighter.tickRate())
                .put("fromScene", played().findAny().isPresent())
                .put(
                        "areas",
                        areas.all.stream()
                                .map(area -> JsonObject.line()
                                        .put("path", path.apply(area.path()))
                                        .put("kind", key(area.kind()))
                                        .put(
                                                "shapes",
                                                area.parts().stream()
                                                        .map(part -> part.replaceFirst(".*[/:]", ""))
                                                        .toList())
                                        .put("gated", area.gated()))
                                .toList())
                .put(
                        "animations",
                        clips.stream().map(clip -> animation(clip, path)).toList());
    }

    JsonObject json() {
        return json(UnaryOperator.identity());
    }

    private static String key(BoxKind kind) {
        return kind.drafted() ? kind.listKey() : kind.key();
    }

    private JsonObject animation(LinkedClip clip, UnaryOperator<String> path) {
        Animation animation = clip.animation();
        PlayedClip played = clip.played();
        Function<List<PlayedClip.Player>, List<JsonObject>> players = all -> all.stream()
                .map(one -> JsonObject.line()
                        .put("path", path.apply(one.path()))
                        .put("name", one.name())
                        .put("speed", one.speed())
                        .put("length", one.length()))
                .toList();
        return JsonObject.block()
                .put("name", animation.name())
                .put("key", clip.key())
                .put("loop", animation.loop())
                .put("fromScene", played != null)
                .put("checksFrame", played != null && played.moments().get(0).frame() >= 0)
                .put("sprite", played == null ? "" : path.apply(played.sprite()))
                .put("timelines", played == null ? List.of() : players.apply(played.timelines()))
                .put("sequences", played == null ? List.of() : players.apply(played.sequences()))
                .put(
                        "hits",
                        animation.dealtHits().stream()
                                .map(hit -> ScriptJson.hit(hit, fighter))
                                .toList())
                .put(
                        "drawings",
                        JsonObject.each(
                                clip.drawings().size(),
                                drawing -> JsonObject.line()
                                        .put("seconds", Math.rint(clip.seconds(drawing) * 1e6) / 1e6)
                                        .put("picture", clip.moment(drawing).frame())
                                        .put(
                                                "width",
                                                clip.moment(drawing).picture().w())
                                        .put(
                                                "height",
                                                clip.moment(drawing).picture().h())))
                .put("frames", JsonObject.each(animation.frames().size(), index -> frame(clip, index)));
    }

    private JsonObject frame(LinkedClip clip, int index) {
        Frame frame = clip.animation().frames().get(index);
        int drawing = clip.drawingOf(index);
        PlayedClip.Moment moment = clip.moment(drawing);
        Point offset = frame.offset();
        return JsonObject.line()
                .put("drawing", drawing)
                .put("ticks", frame.ticks())
                .putUnlessEmpty("offsetX", offset.x() == 0 ? null : offset.x() * (moment.mirrored() ? -1 : 1))
                .putUnlessEmpty("offsetY", offset.y() == 0 ? null : offset.y() * (moment.upsideDown() ? -1 : 1))
                .put("events", frame.lanes().events())
                .put(
                        "points",
                        frame.points().entrySet().stream()
                                .map(point -> GeometryTypes.json(onPicture(point.getValue(), moment))
                                        .put("name", point.getKey()))
                                .toList())
                .put(
                        "boxes",
                        frame.boxSets().keySet().stream()
                                .flatMap(kind -> frame.live(kind).stream()
                                        .sorted(Comparator.comparingInt(Box::hit))
                                        .map(box -> ScriptJson.box(box.withShape(onPicture(box.shape(), moment)), kind)
                                                .put("kind", key(kind))
                                                .put(
                                                        "asRead",
                                                        clip.played() != null
                                                                && offset.equals(Point.ZERO)
                                                                && frame.boxSet(kind)
                                                                                .provenance()
                                                                        == Provenance.FROM_ART)
                                                .put("area", areas.of(clip, drawing, kind, box.bounds()))))
                                .toList());
    }

    private static Point onPicture(Point point, PlayedClip.Moment moment) {
        Rect picture = moment.picture();
        return new Point(
                moment.mirrored() ? picture.right() - point.x() : point.x() - picture.x(),
                moment.upsideDown() ? picture.bottom() - point.y() : point.y() - picture.y());
    }

    private static Shape onPicture(Shape shape, PlayedClip.Moment moment) {
        if (shape instanceof Round round) {
            return new Capsule(onPicture(round.from(), moment), onPicture(round.to(), moment), round.radius());
        }
        Rect box = shape.bounds();
        Point corner = onPicture(
                new Point(moment.mirrored() ? box.right() : box.x(), moment.upsideDown() ? box.bottom() : box.y()),
                moment);
        return new Rect(corner.x(), corner.y(), box.w(), box.h());
    }
}
