package hitsmith.combat;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Facing;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Hit;
import hitsmith.model.Phase;
import hitsmith.model.Threat;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An animation laid out for the step: boxes relative to the origin and facing right, found by tick in constant time. */
public final class Move {
    /** One frame of an animation as the fight sees it. It starts after {@code start} ticks of the move. */
    public record Pose(
            Move move,
            int frame,
            int start,
            int ticks,
            Phase phase,
            List<Shape> hurtboxes,
            List<String> hurtboxNames,
            List<Hitbox> hitboxes,
            List<Flight> shots,
            @Nullable Rect pushbox,
            Point travel,
            Set<Threat> immune,
            boolean armour,
            List<Cancel> cancels) {
        /** Each tick takes its share of the running total, so that the frame's distance comes out exact. */
        Point travelOn(int tick) {
            int into = tick - start;
            return new Point(
                    travel.x() * into / ticks - travel.x() * (into - 1) / ticks,
                    travel.y() * into / ticks - travel.y() * (into - 1) / ticks);
        }
    }

    /** A hitbox and what it deals. */
    public record Hitbox(Shape shape, Hit hit) {}

    private final Animation animation;
    private final Function<Frame, @Nullable Rect> pushboxes;
    private final Facing artFacing;
    private final Direction direction;
    private final FrameData frameData;
    private final List<Pose> byTick = new ArrayList<>();
    private final List<Pose> poses = new ArrayList<>();

    /** {@code drawn} is the way that the art points. */
    Move(Animation animation, Function<Frame, @Nullable Rect> pushboxes, Facing artFacing, Direction drawn) {
        this.pushboxes = pushboxes;
        this.artFacing = artFacing;
        direction = artFacing == Facing.RIGHT ? drawn : drawn.mirrored();
        this.animation = animation;
        this.frameData = FrameData.of(animation);
        List<Phase> phases = Phase.of(animation);
        Map<Integer, Hit> hits = new HashMap<>();
        for (Frame frame : animation.frames()) {
            Rect pushbox = pushboxes.apply(frame);
            Pose pose = new Pose(
                    this,
                    poses.size(),
                    byTick.size(),
                    frame.ticks(),
                    phases.get(poses.size()),
                    frame.live(BoxKind.HURT).stream()
                            .map(box -> local(box.shape(), animation, artFacing))
                            .toList(),
                    frame.live(BoxKind.HURT).stream().map(Box::name).toList(),
                    frame.live(BoxKind.HIT).stream()
                            .map(box -> new Hitbox(
                                    local(box.shape(), animation, artFacing),
                                    hits.computeIfAbsent(box.hit(), animation::hit)))
                            .toList(),
                    frame.projectiles().stream()
                            .map(shot -> Flight.of(shot, animation, artFacing))
                            .toList(),
                    pushbox == null || artFacing == Facing.RIGHT ? pushbox : pushbox.mirroredAbout(0),
                    new Point(frame.move().x() * artFacing.sign(), frame.move().y()),
                    frame.lanes().immune(),
                    frame.lanes().armour(),
                    frame.lanes().cancels());
            poses.add(pose);
            byTick.addAll(Collections.nCopies(frame.ticks(), pose));
        }
        if (poses.isEmpty()) {
            poses.add(new Pose(
                    this,
                    0,
                    0,
                    1,
                    Phase.NONE,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    Point.ZERO,
                    Set.of(),
                    false,
                    List.of()));
            byTick.addAll(poses);
        }
    }

    /** A box of the art, relative to the origin and facing right. */
    public static Shape local(Shape onArt, Animation animation, Facing artFacing) {
        Shape relative =
                onArt.moved(-animation.origin().x(), -animation.origin().y());
        return artFacing == Facing.RIGHT ? relative : relative.mirroredAbout(0);
    }

    /** A point of the art, relative to the origin and facing right. */
    public static Point local(Point onArt, Animation animation, Facing artFacing) {
        return new Point(
                (onArt.x() - animation.origin().x()) * artFacing.sign(),
                onArt.y() - animation.origin().y());
    }

    public Animation animation() {
        return animation;
    }

    /** Left where the art is shown mirrored on a fighter who faces right. */
    public Facing artFacing() {
        return artFacing;
    }

    /** The way that it strikes and pushes. In a side-on game, that is always right. */
    public Direction direction() {
        return direction;
    }

    Move mirrored() {
        return new Move(
                animation,
                pushboxes,
                artFacing.opposite(),
                artFacing == Facing.RIGHT ? direction : direction.mirrored());
    }

    public AnimationId id() {
        return animation.id();
    }

    public String name() {
        return animation.name();
    }

    public FrameData frameData() {
        return frameData;
    }

    public int total() {
        return byTick.size();
    }

    public List<Pose> poses() {
        return Collections.unmodifiableList(poses);
    }

    /** The pose on a tick counted from 1; past the end, the last. */
    public Pose at(int tick) {
        return byTick.get(Limits.clamp(tick, 1, byTick.size()) - 1);
    }

    /** For a looping move, turns a tick that is counted from its start into one within the current loop. */
    int repeating(int tick) {
        return Math.max(0, tick - 1) % byTick.size() + 1;
    }

    /** How many times each hit can land on one target: its hitboxes once or at each rehit, and each of its shots. */
    public Map<Hit, Integer> landings() {
        Map<Hit, Integer> landings = new LinkedHashMap<>();
        Swing swing = Swing.fresh(0);
        for (int tick = 1; tick <= total(); tick++) {
            for (Hitbox strike : at(tick).hitboxes()) {
                if (swing.mayStrike(strike.hit(), 0, tick)) {
                    swing = swing.having(new Swing.Struck(strike.hit().number(), 0, tick));
                    landings.merge(strike.hit(), 1, Integer::sum);
                }
            }
        }
        poses.forEach(pose -> pose.shots().forEach(shot -> landings.merge(shot.hit(), 1, Integer::sum)));
        return landings;
    }
}
