package hitsmith.ui.sandbox;

import hitsmith.combat.Block;
import hitsmith.combat.Body;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.MoveSet;
import hitsmith.model.geometry.Direction;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Press;
import java.util.HashSet;
import java.util.Set;

/** Turns the buttons that are pressed into the fighter's input. */
public final class Controller {
    private final Set<PadButton> held = new HashSet<>();
    /** Pressed since the last tick. A tap can be over before the tick comes. */
    private final Set<PadButton> tapped = new HashSet<>();

    private int move = -1;
    private boolean flew;

    void press(PadButton button, MoveSet fighter) {
        if (held.add(button)) {
            tapped.add(button);
            move = button.attack() >= 0 && button.attack() < fighter.playable().size()
                    ? fighter.playable().get(button.attack())
                    : move;
        }
    }

    void start(int chosen) {
        move = chosen;
    }

    void release(PadButton button) {
        held.remove(button);
    }

    public void releaseAll() {
        held.clear();
    }

    Input next(FightState state) {
        Body body = state.body(0);
        int across = axis(PadButton.RIGHT, PadButton.LEFT);
        Input input = Input.start(move);
        if (body.moves().fromAbove()) {
            Direction heading = Direction.of(across, axis(PadButton.DOWN, PadButton.UP));
            input = input.withWalk(heading == null ? 0 : 1)
                    .withHeading(heading)
                    .withBlock(down(PadButton.BLOCK) ? Block.ANY : Block.NONE);
        } else {
            boolean belt = body.moves().fighter().onABelt();
            boolean low = !belt && down(PadButton.DOWN);
            // After a jump over the dummy, it turns to face it.
            boolean landed = flew && !body.airborne() && body.canAct();
            boolean turn = tapped.contains(PadButton.TURN)
                    || (landed && (state.body(1).x() - body.x()) * body.facing().sign() < 0);
            flew = (flew || body.airborne()) && !landed;
            input = input.withWalk(across * body.facing().sign() * (turn ? -1 : 1))
                    .withTurn(turn)
                    .withWalkZ(axis(PadButton.UP, PadButton.DOWN))
                    .withJump(down(PadButton.JUMP) || (!belt && down(PadButton.UP)))
                    .withCrouch(low)
                    .withBlock(!down(PadButton.BLOCK) ? Block.NONE : low ? Block.LOW : Block.HIGH);
        }
        forgetTaps();
        return input;
    }

    /** The same, as an encounter takes it. */
    public Press next(MoveSet fighter) {
        Press press = new Press(
                1,
                axis(PadButton.RIGHT, PadButton.LEFT),
                axis(PadButton.DOWN, PadButton.UP),
                down(PadButton.JUMP),
                down(PadButton.BLOCK),
                move < 0 ? AnimationId.NONE : fighter.fighter().ids().get(move));
        forgetTaps();
        return press;
    }

    public void forgetTaps() {
        move = -1;
        tapped.clear();
    }

    private boolean down(PadButton button) {
        return held.contains(button) || tapped.contains(button);
    }

    private int axis(PadButton more, PadButton less) {
        return (down(more) ? 1 : 0) - (down(less) ? 1 : 0);
    }
}
