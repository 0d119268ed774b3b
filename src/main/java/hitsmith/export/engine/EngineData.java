package hitsmith.export.engine;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.export.ScriptJson;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Heading;
import hitsmith.model.Projectile;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.property.Encoding;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The data that the scripts read. Boxes are measured from the feet and face right, as the sandbox has them, and an index counts from 0.
 * Keys that end in Fine, and the walk, walkZ, jump and gravity of {@code speeds}, are in thousandths of a pixel. Its {@code sink} is in whole pixels. An action game's keys are left out where they are not used.
 * It has no nulls and no objects keyed by name, since Unity's and GameMaker's readers mishandle those.
 */
final class EngineData {
    private static final int VERSION = 1;

    private EngineData() {}

    static JsonObject of(Fighter fighter, List<PackedAnimation> pages) {
        MoveSet moves = new MoveSet(fighter);
        return JsonObject.block()
                .put("version", VERSION)
                .put("character", fighter.name())
                .put("tickRate", fighter.tickRate())
                .put("artFacing", fighter.artFacing().sign())
                .put("idle", moves.stance(Stance.IDLE).name())
                .put("pushbox", ScriptJson.box(Box.of(moves.pushbox()), BoxKind.PUSH))
                .put("above", fighter.fromAbove())
                .putUnlessEmpty("belt", fighter.onABelt())
                .putUnlessEmpty("health", fighter.traits().health())
                .putUnlessEmpty(
                        "invulnerableAfterHit", unlessZero(fighter.traits().invulnerableAfterHit()))
                .putUnlessEmpty("passable", !fighter.traits().solid())
                .put("depth", fighter.depth())
                .put(
                        "attacks",
                        moves.attacks().stream().map(fighter.names()::get).toList())
                .put(
                        "speeds",
                        JsonObject.line()
                                .put("walk", moves.speeds().walk())
                                .putUnlessEmpty("walkZ", unlessZero(moves.depthSpeed()))
                                .put("jump", moves.speeds().jump())
                                .put("gravity", moves.speeds().gravity())
                                .put("ownGravity", moves.hasOwnGravity())
                                .put("sink", 2 * moves.walkSpeed()))
                .put(
                        "animations",
                        pages.stream().map(page -> animation(page, fighter)).toList())
                .put(
                        "views",
                        (fighter.fromAbove() ? Stream.of(Direction.values()).map(moves::toward) : Stream.of(moves))
                                .map(EngineData::view)
                                .toList());
    }

    private static @Nullable Integer unlessZero(int value) {
        return value == 0 ? null : value;
    }

    /** What each move and stance shows when the fighter points one way. A side-on fighter has one view. */
    private static JsonObject view(MoveSet moves) {
        JsonObject stances = JsonObject.block();
        for (Stance stance : Stance.values()) {
            Move shown = moves.stance(stance);
            boolean still = moves.fighter().stance(Stance.IDLE) < 0 && shown.equals(moves.stance(Stance.IDLE));
            stances.put(stance.key(), clip(moves, shown, still).put("own", moves.has(stance)));
        }
        return JsonObject.block()
                .put("dx", moves.direction().dx())
                .put("dy", moves.direction().dy())
                .put("stances", stances)
                .put(
                        "moves",
                        moves.moves().stream()
                                .map(move -> clip(moves, move, false))
                                .toList());
    }

    /** A still clip holds its first frame, and stands in for an idle that the fighter lacks. */
    private static JsonObject clip(MoveSet moves, Move move, boolean still) {
        return JsonObject.line()
                .put("animation", moves.indexOf(move.id()))
                .put("flip", move.artFacing() == moves.fighter().artFacing() ? 1 : -1)
                .put("dx", move.direction().dx())
                .put("dy", move.direction().dy())
                .put("still", still);
    }

    private static JsonObject animation(PackedAnimation page, Fighter fighter) {
        Animation animation = page.animation();
        Heading heading = fighter.headingOf(animation);
        return JsonObject.block()
                .put("name", animation.name())
                .put("image", page.name())
                .put("moveName", heading == null ? animation.name() : heading.move())
                .put("air", animation.air())
                .put("firstActive", requireNonNullElse(FrameData.of(animation).firstActive(), 0))
                .put("loop", animation.loop())
                .put("total", animation.totalTicks())
                .put("frameWidth", animation.width())
                .put("frameHeight", animation.height())
                .put("sheetHeight", page.pages().get(0).size().h())
                .put("originX", animation.origin().x())
                .put("originY", animation.origin().y())
                .put(
                        "hits",
                        animation.dealtHits().stream()
                                .map(hit -> ScriptJson.hit(hit, fighter))
                                .toList())
                .put("fields", ScriptJson.fields(animation.fields()))
                .put(
                        "frames",
                        IntStream.range(0, animation.frames().size())
                                .mapToObj(i -> frame(
                                        animation,
                                        animation.frames().get(i),
                                        page.regions().get(i),
                                        page.trimmed(),
                                        fighter))
                                .toList());
    }

    private static JsonObject frame(
            Animation animation, Frame frame, PackedAnimation.Region region, boolean trimmed, Fighter fighter) {
        Facing art = fighter.artFacing();
        Rect cell = region.cell();
        JsonObject json = JsonObject.line()
                .put("ticks", frame.ticks())
                .put("sheetX", cell.x())
                .put("sheetY", cell.y())
                .put("moveX", frame.move().x() * art.sign())
                .put("moveY", frame.move().y());
        if (trimmed) {
            json.put("page", region.page().name)
                    .put("pageHeight", region.page().size().h())
                    .put("trimX", region.offset().x())
                    .put("trimY", region.offset().y())
                    .put("trimWidth", cell.w())
                    .put("trimHeight", cell.h());
        }
        for (BoxKind kind : BoxKind.FIGHTING) {
            // In order of their hit, which is the order of the sandbox's contacts.
            json.put(
                    kind.listKey(),
                    frame.live(kind).stream()
                            .sorted(Comparator.comparingInt(Box::hit))
                            .map(box -> ScriptJson.box(box.withShape(Move.local(box.shape(), animation, art)), kind))
                            .toList());
        }
        return json.put(
                        "points",
                        frame.points().entrySet().stream()
                                .map(point -> GeometryTypes.json(Move.local(point.getValue(), animation, art))
                                        .put("name", point.getKey()))
                                .toList())
                .put(
                        "projectiles",
                        frame.projectiles().stream()
                                .map(shot -> projectile(shot, animation, fighter))
                                .toList())
                .put(
                        "pushbox",
                        ScriptJson.box(
                                Box.of(Move.local(fighter.pushboxOn(animation, frame), animation, art)), BoxKind.PUSH))
                .put("ownPushbox", fighter.ownPushbox(animation, frame) != null)
                .put(
                        "boxes",
                        frame.boxSets().keySet().stream()
                                .filter(kind -> !kind.drafted())
                                .flatMap(kind -> frame.boxes(kind).stream()
                                        .map(box -> ScriptJson.box(
                                                        box.withShape(Move.local(box.shape(), animation, art)), kind)
                                                .put("kind", kind.key())))
                                .toList())
                .put("events", frame.lanes().events())
                .put("fields", ScriptJson.fields(frame.fields()))
                .put("immune", List.copyOf(frame.lanes().immune()))
                .put("armour", frame.lanes().armour() || !fighter.traits().flinches())
                .put(
                        "cancels",
                        frame.lanes().cancels().stream()
                                .filter(cancel -> fighter.indexOf(cancel.into()) >= 0)
                                .map(cancel -> Cancel.TYPE
                                        .write(cancel, Encoding.game(id -> fighter.nameOf(new AnimationId(id))))
                                        .put("move", fighter.indexOf(cancel.into())))
                                .toList());
    }

    private static JsonObject projectile(Projectile shot, Animation animation, Fighter fighter) {
        Facing art = fighter.artFacing();
        Projectile.Homing homing = shot.homing();
        Direction way = requireNonNullElse(
                Direction.of(ScriptJson.fine(shot.vx()) * art.sign(), ScriptJson.fine(shot.vy())), Direction.RIGHT);
        Point target = homing == null ? Point.ZERO : Move.local(homing.target(), animation, art);
        return GeometryTypes.json(Move.local(shot.from(), animation, art))
                .put("radius", shot.radius())
                .put("vx", shot.vx() * art.sign())
                .put("vy", shot.vy())
                .put("gravity", shot.gravity())
                .put("life", shot.life())
                .put("pierce", shot.pierce())
                .put("hit", shot.hit())
                .put("animation", fighter.nameOf(shot.animation()))
                .put("arrival", homing == null ? 0 : homing.arrival())
                .put("targetX", target.x())
                .put("targetY", target.y())
                .put("leeway", requireNonNullElse(shot.leeway(), 0))
                .put("vxFine", ScriptJson.fine(shot.vx()) * art.sign())
                .put("vyFine", ScriptJson.fine(shot.vy()))
                .put("gravityFine", ScriptJson.fine(shot.gravity()))
                .put("dx", way.dx())
                .put("dy", way.dy());
    }
}
