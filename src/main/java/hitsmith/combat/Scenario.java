package hitsmith.combat;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Facing;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exchange to run: the attacker follows its cues from tick 1, with dummies in a row before it.
 *
 * @param distance between the attacker's origin and the first dummy's, along the move's direction
 * @param aside seen from above, how far the dummies stand from there
 * @param gap from each dummy's origin to the next; null leaves a little room between them
 * @param depth how much further from the camera the dummies stand
 * @param mortal whether health counts. A measurement leaves it out, so that a defeat does not cut it short
 * @param guards whether the attacker blocks once its cues are over
 * @param stage as it is when the attacker faces right
 */
@RecordBuilder
public record Scenario(
        MoveSet attacker,
        List<Cue> cues,
        MoveSet defender,
        Dummy dummy,
        int distance,
        Point aside,
        Facing facing,
        Arena stage,
        int dummies,
        @Nullable Integer gap,
        int depth,
        boolean guards,
        boolean mortal)
        implements ScenarioBuilder.With {

    /** One move as it is usually measured, one dummy, and no walls. */
    public static Scenario of(MoveSet attacker, int move, MoveSet defender, Dummy dummy, int distance) {
        return of(attacker, opening(attacker, move), defender, dummy, distance);
    }

    public static Scenario of(MoveSet attacker, List<Cue> cues, MoveSet defender, Dummy dummy, int distance) {
        return new Scenario(
                attacker,
                cues,
                defender,
                dummy,
                distance,
                Point.ZERO,
                Facing.RIGHT,
                Arena.OPEN,
                1,
                null,
                0,
                false,
                false);
    }

    /** An air move comes out of a jump straight up, to strike on the way down at a third of the fighter's height. */
    public static List<Cue> opening(MoveSet attacker, int move) {
        Cue start = Cue.of(attacker.fighter().animations().get(move).id());
        if (!attacker.startsInTheAir(move)) {
            return List.of(start);
        }
        Arc jump = attacker.jump();
        int tick = jump.ticksLeft() - 1;
        while (tick > 1 && -jump.y(tick) < attacker.fighter().height() / 3 && jump.y(tick - 1) < jump.y(tick)) {
            tick--;
        }
        return List.of(
                Cue.jump(0),
                start.after(
                        Math.max(0, tick - 2 - attacker.move(move).frameData().startup())));
    }

    /** The index of the first move. */
    public int move() {
        for (Cue cue : cues) {
            if (attacker.indexOf(cue.move()) >= 0) {
                return attacker.indexOf(cue.move());
            }
        }
        return 0;
    }

    /** The ticks before that move starts. */
    public int lead() {
        return cues.get(0).delay()
                + (cues.size() > 1 && cues.get(0).jumps() ? 1 + cues.get(1).delay() : 0);
    }

    public Scenario then(Cue cue) {
        return withCues(Stream.concat(cues.stream(), Stream.of(cue)).toList());
    }

    /** With a wall so far behind the last dummy's pushbox. Seen from above, there are none. */
    public Scenario withWall(int room) {
        return attacker.fromAbove()
                ? this
                : withStage(new Arena(
                        Arena.OPEN.left(),
                        withStage(Arena.OPEN)
                                        .withFacing(Facing.RIGHT)
                                        .start()
                                        .body(dummies)
                                        .pushbox()
                                        .right()
                                + room));
    }

    /** How far behind the last dummy its wall is; null without one. */
    public @Nullable Integer wall() {
        return stage.right() == Arena.OPEN.right()
                ? null
                : stage.right() - withWall(0).stage().right();
    }

    /** The distance at which two fighters' pushboxes touch, face to face. */
    public static int pointBlank(MoveSet attacker, MoveSet defender) {
        return pointBlank(attacker, defender, Direction.RIGHT);
    }

    /** The same, along a move's direction. */
    public static int pointBlank(MoveSet attacker, int move, MoveSet defender) {
        return pointBlank(attacker, defender, attacker.move(move).direction());
    }

    private static int pointBlank(MoveSet attacker, MoveSet defender, Direction direction) {
        Rect own = attacker.pushbox();
        Rect other = defender.pushbox();
        if (!attacker.fromAbove()) {
            return Math.max(1, own.right() + other.right() - axisLead(attacker, defender));
        }
        int distance = 1;
        while (distance < Limits.COORDINATE
                && own.overlaps(other.moved(
                        direction.along(distance).x(), direction.along(distance).y()))) {
            distance++;
        }
        return distance;
    }

    /** Ikemen turns a fighter about a pixel, and not about an edge. So the origin of one who faces the attacker is a pixel further off. */
    public static int axisLead(MoveSet attacker, MoveSet defender) {
        return defender.fighter().axisPixel() && !attacker.fromAbove() ? 1 : 0;
    }

    public Direction direction() {
        return attacker.move(move()).direction();
    }

    /** Seen from above, everyone has one facing, and the dummies point back along the move's direction. */
    public FightState start() {
        boolean above = attacker.fromAbove();
        MoveSet own = above ? attacker.toward(direction()) : attacker;
        MoveSet other = above
                ? defender.toward(direction().opposite())
                : defender.fromAbove() ? defender.toward(Direction.RIGHT) : defender;
        int size = direction().dx() == 0
                ? defender.pushbox().h()
                : defender.pushbox().w();
        List<Body> bodies = new ArrayList<>();
        bodies.add(Body.standing(own, 0, facing).withTeam(1));
        for (int i = 0; i < dummies; i++) {
            Point place = direction()
                    .along(distance + axisLead(attacker, defender) + i * requireNonNullElse(gap, size + size / 4))
                    .plus(aside.x(), aside.y());
            bodies.add(Body.standing(other, place.x() * facing.sign(), above ? facing : facing.opposite())
                    .moved(0, place.y() - (above ? depth : 0))
                    .atDepth(attacker.fighter().onABelt() ? depth : 0)
                    .withTeam(2));
        }
        if (!mortal) {
            bodies.replaceAll(Body::undying);
        }
        return FightState.start(facing == Facing.RIGHT ? stage : stage.mirrored(), bodies);
    }

    /** Everyone's input, given the attacker's. */
    public List<Input> inputs(FightState state, Input attackerInput) {
        Input[] inputs = new Input[state.bodies().size()];
        inputs[0] = attackerInput;
        for (int i = 1; i < inputs.length; i++) {
            inputs[i] = DummyPlayer.input(dummy, state, i);
        }
        return Arrays.asList(inputs);
    }
}
