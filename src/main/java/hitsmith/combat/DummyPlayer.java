package hitsmith.combat;

import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Dummy;

/** What a dummy does next. It follows from the state alone. */
final class DummyPlayer {
    /** It walks this long in each direction. */
    private static final int PACE_TICKS = 40;

    private DummyPlayer() {}

    static Input input(Dummy dummy, FightState state, int self) {
        Body body = state.body(self);
        Block block = switch (dummy.blocking()) {
            case NEVER -> Block.NONE;
            case ANY -> Block.ANY;
            case HIGH -> Block.HIGH;
            case LOW -> Block.LOW;
            case AFTER_HIT -> body.condition().hits() > 0 ? Block.ANY : Block.NONE;
        };
        boolean jumps = dummy.posture() == Dummy.Posture.JUMP;
        // One that jumps starts its move in the air, on the tick after.
        AnimationId move =
                body.stunned() ? dummy.answer() : state.tick() == (jumps ? 1 : 0) ? dummy.opener() : AnimationId.NONE;
        int walk = dummy.posture() != Dummy.Posture.WALK ? 0 : state.tick() / PACE_TICKS % 2 == 0 ? 1 : -1;
        Body attacker = state.body(0);
        boolean turn = !body.moves().fromAbove()
                && !attacker.attacking()
                && !attacker.airborne()
                && (attacker.x() - body.x()) * body.facing().sign() < 0;
        return new Input(
                body.moves().indexOf(move), walk, 0, jumps, dummy.posture() == Dummy.Posture.CROUCH, block, turn, null);
    }
}
