package hitsmith.combat;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Cancel;
import hitsmith.model.Facing;
import hitsmith.model.Physics;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fighter on one tick.
 * @param team fighters of one team do not touch one another; 0 for none
 *
 * @param pose what is on screen and gives the boxes. It stays as it was tested when a hit lands, so that the contact tick shows what touched
 */
@RecordBuilder
public record Body(
        MoveSet moves, int team, Motion motion, State state, Move.Pose pose, Swing swing, Condition condition)
        implements BodyBuilder.With {

    public static Body standing(MoveSet moves, int x, Facing facing) {
        return new Body(
                moves,
                0,
                new Motion(x, 0, 0, facing, Slide.NONE, 0, null),
                State.Free.IDLE,
                moves.stance(Stance.IDLE).at(1),
                Swing.fresh(0),
                new Condition(0, 0, 0, moves.fighter().traits().health(), 0));
    }

    public int x() {
        return motion.x();
    }

    public int y() {
        return motion.y();
    }

    public int z() {
        return motion.z();
    }

    public Facing facing() {
        return motion.facing();
    }

    public Body at(int x) {
        return x == motion.x() ? this : withMotion(motion.withX(x));
    }

    public Body moved(int dx, int dy) {
        return dx == 0 && dy == 0 ? this : withMotion(motion.withX(x() + dx).withY(y() + dy));
    }

    public Body atDepth(int z) {
        return z == motion.z() ? this : withMotion(motion.withZ(z));
    }

    /** The same fighter with no health to lose. */
    public Body undying() {
        return condition.health() == null ? this : withCondition(condition.withHealth(null));
    }

    public boolean defeated() {
        return state instanceof State.Defeated;
    }

    /** Whether the two may touch each other at all. */
    public boolean opposes(Body other) {
        return team == 0 || team != other.team;
    }

    /** Whether it can act, or has shown its death to the end. */
    public boolean atRest() {
        return canAct()
                || (defeated()
                        && !airborne()
                        && tick() >= moves.stance(Stance.DEATH).total());
    }

    /** Whether its pushbox meets others. */
    public boolean solid() {
        return moves.fighter().traits().solid() && !defeated();
    }

    public boolean armoured() {
        return pose.armour() || !moves.fighter().traits().flinches();
    }

    /** Whether the next tick's input will be obeyed. */
    public boolean canAct() {
        return state.locked() == 0 && motion.frozen() == 0;
    }

    public boolean attacking() {
        return state instanceof State.Attacking;
    }

    public boolean stunned() {
        return state instanceof State.Stunned;
    }

    public boolean airborne() {
        return motion.arc() != null || (y() < 0 && !moves.fromAbove());
    }

    /** Knocked down, and so beyond reach. */
    public boolean down() {
        return state instanceof State.Stunned stun && stun.down();
    }

    /** Whether the pose's hitboxes and projectiles count: in a move, or in a stance that loops. */
    public boolean armed() {
        return attacking() || (!state.busy() && pose.move().animation().loop());
    }

    /** The tick of the animation on screen, counted from 1. */
    public int tick() {
        return state.tickIn(pose.move());
    }

    /** Whether that move would start on the next tick, freely or by a cancel. */
    public boolean mayStart(int move) {
        return move >= 0
                && move < moves.moves().size()
                && (canAct() || cancelsInto(moves.move(move)))
                && (moves.fromAbove() || moves.move(move).animation().air() == airborne());
    }

    /** A cancel into the jump's animation is a jump cancel. */
    public boolean mayJump() {
        return !moves.fromAbove()
                && !airborne()
                && (canAct() || (moves.has(Stance.JUMP) && cancelsInto(moves.stance(Stance.JUMP))));
    }

    /** Whether the next tick would start the input's move, or else its jump. */
    public boolean obeys(Input input) {
        return input.move() >= 0 ? mayStart(input.move()) : input.jump() && mayJump();
    }

    private boolean cancelsInto(Move other) {
        if (attacking() && motion.frozen() == 0) {
            for (Cancel cancel : pose.cancels()) {
                int into = moves.indexOf(cancel.into());
                if (into >= 0
                        && moves.move(into).name().equals(other.name())
                        && cancel.on().met(swing.hit(), swing.blocked())) {
                    return true;
                }
            }
        }
        return false;
    }

    public Rect pushbox() {
        return motion.place(requireNonNullElse(pose.pushbox(), moves.pushbox())).bounds();
    }

    public List<Shape> hurtboxes() {
        return down() || defeated()
                ? List.of()
                : pose.hurtboxes().stream().map(motion::place).toList();
    }

    public List<Shape> hitboxes() {
        return armed()
                ? pose.hitboxes().stream()
                        .map(strike -> motion.place(strike.shape()))
                        .toList()
                : List.of();
    }

    /** The fighter one update on: it obeys the input if it can, advances, and travels. {@code ticked} is false while the fight's tick stands still. */
    Body next(Input input, boolean ticked) {
        State held = state instanceof State.Stunned stun ? stun.guarding(input.block()) : state;
        if (motion.frozen() > 0) {
            return new Body(
                    moves,
                    team,
                    motion.withFrozen(motion.frozen() - 1),
                    held,
                    poseIn(held),
                    swing,
                    condition.older(false, ticked));
        }
        boolean acts = canAct();
        Direction heading = input.heading();
        if (heading != null && acts && moves.fromAbove() && moves.direction() != facing().turn(heading)) {
            return withMoves(moves.toward(facing().turn(heading))).next(input, ticked);
        }
        boolean starts = mayStart(input.move());
        boolean jumps = !starts && input.jump() && mayJump();
        Move doing = starts
                ? moves.move(input.move())
                : !acts && !jumps && held instanceof State.Attacking going ? going.move() : null;
        Motion from = takingOff(
                acts && input.turn() && motion.arc() == null ? motion.withFacing(facing().opposite()) : motion,
                jumps,
                input.walk(),
                doing);
        State next = (starts
                        ? new State.Attacking(moves.move(input.move()), 0)
                        : acts || jumps ? free(input, from.arc()) : held)
                .older();
        Motion moved = travelled(from, next);
        // Landing ends a jump, and an air move with it.
        if (from.arc() != null
                && moved.arc() == null
                && (next instanceof State.Free || next instanceof State.Attacking)) {
            next = State.Free.IDLE.older();
        }
        Move.Pose shown = poseIn(next);
        return new Body(
                moves,
                team,
                moved,
                next,
                shown,
                next.tickIn(shown.move()) == 1 ? Swing.fresh(swing.number() + 1) : swing,
                condition.older(acts, ticked));
    }

    /** A ground move carries its fighter, however high it rises. */
    private Motion takingOff(Motion from, boolean jumps, int walk, @Nullable Move doing) {
        Physics.Speeds speeds = moves.speeds();
        if (jumps) {
            return from.withArc(Arc.of(
                    new Point(from.facing().sign() * walk * speeds.walk(), 0), -speeds.jump(), speeds.gravity(), 0));
        }
        boolean falls = from.arc() == null
                && airborne()
                && (doing == null ? moves.hasOwnGravity() : doing.animation().air());
        return falls ? from.withArc(Arc.of(Point.ZERO, 0, speeds.gravity(), y())) : from;
    }

    private Motion travelled(Motion from, State doing) {
        if (doing instanceof State.Attacking) {
            Point travel = poseIn(doing).travelOn(doing.age());
            return from.travelled(travel.x(), travel.y(), 0, moves.fromAbove());
        }
        Point travel = doing instanceof State.Free free && free.walk() != 0
                ? moves.direction()
                        .along(free.walk() * MoveSet.stride(moves.speeds().walk(), free.age()))
                : Point.ZERO;
        int sink = moves.fromAbove() || from.arc() != null ? 0 : 2 * moves.walkSpeed();
        int further =
                doing instanceof State.Free free ? free.walkZ() * MoveSet.stride(moves.depthSpeed(), free.age()) : 0;
        return from.travelled(travel.x(), travel.y() + sink, further, moves.fromAbove());
    }

    private State.Free free(Input input, @Nullable Arc arc) {
        Block block = arc == null ? input.block() : Block.NONE;
        boolean low = block == Block.LOW || (input.crouch() && block != Block.HIGH && !moves.fromAbove());
        int walkZ = moves.depthSpeed() > 0 ? input.walkZ() : 0;
        Stance stance;
        if (arc != null) {
            stance = arc.rising() || !moves.has(Stance.FALL) ? Stance.JUMP : Stance.FALL;
        } else if (block != Block.NONE) {
            stance = low ? Stance.CROUCH_BLOCK : Stance.BLOCK;
        } else {
            stance = low ? Stance.CROUCH : input.walk() == 0 && walkZ == 0 ? Stance.IDLE : Stance.WALK;
        }
        return new State.Free(
                stance,
                stance == Stance.WALK ? input.walk() : 0,
                stance == Stance.WALK ? walkZ : 0,
                block,
                state instanceof State.Free free && free.stance() == stance ? free.age() : 0);
    }

    Move.Pose poseIn(State doing) {
        Move shown = doing.shown(moves);
        return shown.at(doing.tickIn(shown));
    }
}
