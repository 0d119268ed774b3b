package hitsmith.combat.combo;

import hitsmith.combat.Arena;
import hitsmith.combat.Body;
import hitsmith.combat.FightState;
import hitsmith.model.trial.Cue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first tick of a move within a combo. Two that have the same key have the same future, so what can follow is worked out once.
 * Damage and hits are counted from just before that tick.
 */
final class Position {
    /** A way on: at most one jump or dash and then an attack, with what is dealt before that attack starts. */
    record Link(List<Step> steps, long damage, int hits, Position to) {}

    /** A cue, and whether it cuts the move before it short. */
    record Step(Cue cue, boolean cancels) {}

    /** What follows a position, and what its own move is worth if nothing does. {@code whole} is false if it was too long to follow. */
    record Future(List<Link> links, long damage, int hits, boolean whole) {}

    final int move;
    /** From the state before the move's first tick to its first hit. */
    final List<FightState> opening;

    @Nullable
    Future future;

    Position(int move, List<FightState> opening) {
        this.move = move;
        this.opening = opening;
    }

    /** In the open, only where the fighters stand from each other matters. */
    static List<Object> key(FightState state) {
        Body attacker = state.body(0);
        Body victim = state.body(1);
        int x = state.stage().equals(Arena.OPEN) ? victim.x() : 0;
        int y = attacker.moves().fromAbove() ? victim.y() : 0;
        return List.of(
                attacker.moved(-x, -y).motion(),
                attacker.state(),
                attacker.swing().struck(),
                attacker.swing().hit(),
                victim.moved(-x, -y).motion(),
                victim.state(),
                victim.condition().hits() > 0,
                victim.condition().invulnerable(),
                state.hitstop(),
                state.shots().stream()
                        .map(shot -> List.of(
                                shot.owner(),
                                shot.origin().plus(-x, -y),
                                shot.flight(),
                                shot.age(),
                                shot.swing().struck()))
                        .toList());
    }
}
