package hitsmith.combat.encounter;

import hitsmith.combat.Block;
import hitsmith.combat.Body;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.trial.Press;

/** Plays a fighter from the keyboard. */
final class KeyPlayer implements Player {
    private final int self;
    private final int floorDepth;
    private int waiting = -1;
    private int waited;

    KeyPlayer(int self, int floorDepth) {
        this.self = self;
        this.floorDepth = floorDepth;
    }

    @Override
    public Input input(FightState state, Press keyboard) {
        Body body = state.body(self);
        if (!keyboard.move().isNone()) {
            waiting = body.moves().indexOf(keyboard.move());
            waited = 0;
        }
        boolean side = body.moves().fighter().perspective() == Perspective.SIDE;
        boolean atTheEdge = body.moves().fighter().onABelt() && -keyboard.y() * body.z() >= floorDepth;
        boolean low = side && keyboard.y() > 0;
        Input input = Player.going(body, keyboard.x(), atTheEdge ? 0 : keyboard.y())
                .withMove(waiting)
                .withJump(keyboard.jump() || (side && keyboard.y() < 0))
                .withCrouch(low)
                .withBlock(!keyboard.block() ? Block.NONE : low ? Block.LOW : side ? Block.HIGH : Block.ANY);
        waited += body.motion().frozen() == 0 ? 1 : 0;
        waiting = body.mayStart(waiting) || waited > Input.BUFFER_TICKS ? -1 : waiting;
        return input;
    }
}
